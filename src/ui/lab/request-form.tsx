import { type ReactNode, useEffect, useRef } from "react";
import { useSite } from "../../engine/contexts.ts";
import { ItemList, PostedItem, Subjects } from "../../form-markup/items.tsx";
import { type Form, inquiryName } from "../../model/inquiry/form.ts";
import type { Item } from "../../model/inquiry/items.ts";
import type { Receipt } from "../../model/inquiry/record.ts";
import { extras, isTicked } from "../../model/inquiry/submission.ts";
import { fillGaps } from "../../model/content/wording.ts";
import { IconButton } from "../icon.tsx";
import { FormView } from "../live-form/form-view.tsx";
import { Receipts } from "../live-form/receipts.tsx";
import { type LiveForm, useForm } from "../live-form/use-form.ts";
import { RouteLink } from "../route-link.tsx";
import { useToast } from "../toasts.tsx";
import { useBrowserValue } from "../use-browser-value.ts";
import { type Request, useRequest } from "./use-request.ts";

interface Props {
  /** The id of the form's block. */
  id: string;
  label?: string;
  form: Form;
  /** The test of the page or tab that a form of the site's own stands in. */
  own?: Item;
}

function RequestedItems({
  id,
  form,
  own,
  request,
  live,
}: Props & { request: Request; live: LiveForm }): ReactNode {
  const { labels, inquiry: wording } = useSite();
  const toast = useToast();
  const { items, choices } = request;
  const [first] = items;
  const isLocked = live.status === "sending";
  if (!first) return undefined;

  function remove(item: Item, button: HTMLButtonElement): void {
    // The pressed button is about to go, so focus moves on to its neighbour, or to the first field.
    const selector =
      form.name === inquiryName || items.length > 2 ? "[data-once] > button, .field input" : ".field input";
    const stops = [...(button.form?.querySelectorAll<HTMLElement>(selector) ?? [])];
    stops[stops.indexOf(button) + 1]?.focus({ preventScroll: true });
    request.remove(item);
    toast(fillGaps(labels.quotation.removedToast, { name: item.name }), item.name);
  }

  const removeButton = (item: Item): ReactNode => (
    <IconButton
      icon="x"
      label={fillGaps(labels.quotation.remove, { name: item.name })}
      disabled={isLocked}
      onClick={({ currentTarget }) => remove(item, currentTarget)}
    />
  );
  if (form.name === inquiryName)
    return (
      <ItemList
        {...{ items, wording, isLocked, removeButton }}
        idPrefix={id}
        title={form.itemsTitle}
        errors={live.errors}
        isUrgent={isTicked(extras.urgent, live.answers)}
        onCount={request.setCount}
        onUrgent={(isUrgent) => live.onChange(extras.urgent, isUrgent ? ["yes"] : [])}
      />
    );
  if (!own || choices.length === 0) {
    const isRemovable = items.length > 1 || first.id !== own?.id;
    return (
      <Subjects title={form.itemsTitle} items={items} removeButton={isRemovable ? removeButton : undefined} />
    );
  }
  return (
    <div className="field">
      <label htmlFor={`${id}_about`}>{form.itemsTitle}</label>
      <select
        id={`${id}_about`}
        value={first.id}
        disabled={isLocked}
        onChange={({ target }) => request.choose(target.value)}
      >
        {[own, ...choices].map((choice) => (
          <option key={choice.id} value={choice.id}>
            {choice.name}
          </option>
        ))}
      </select>
      <PostedItem item={first} />
    </div>
  );
}

/** Leads to the forms that take the rest of the list. */
function OtherForms({ items }: { items: Item[] }): ReactNode {
  const { inquiry: wording, navigation } = useSite();
  return (
    items.length > 0 && (
      <div className="other-forms">
        <p>{wording.otherForms}</p>
        <ul>
          {items.map(({ id, name, form }) => (
            <li key={id ?? name}>
              <RouteLink href={form ?? navigation.inquiry.link}>{name}</RouteLink>
            </li>
          ))}
        </ul>
      </div>
    )
  );
}

/** A form with what it asks for, and the receipts of what it has sent. */
export function RequestForm(props: Props): ReactNode {
  const { id, label, form, own } = props;
  const request = useRequest(form.name, own);
  const live = useForm(form, id, request.items, request.settle);
  const isPrerendered = useBrowserValue(() => false, true);

  // Another test is the start of another request, as typing is.
  const known = useRef([own?.id]);
  useEffect(() => {
    const present = [own?.id, ...request.items.map((item) => item.id)];
    if (present.some((each) => !known.current.includes(each))) live.reopen();
    known.current = present;
  });

  // The inquiry form is where every receipt can be found.
  const isFromHere = ({ record }: Receipt): boolean =>
    form.name === inquiryName ||
    (record.form === form.name &&
      (!own ||
        own.isService === true ||
        record.items.some((item) => [item.id, item.within].includes(own.id))));

  return (
    <>
      <FormView id={id} label={label} form={form} live={live}>
        {isPrerendered && (
          // The server puts in here the test that a link has named, and React leaves that alone.
          <div
            data-carried={form.name === inquiryName ? "inquiry" : "own"}
            dangerouslySetInnerHTML={{ __html: "" }}
            suppressHydrationWarning
          />
        )}
        <RequestedItems {...props} request={request} live={live} />
        <OtherForms items={request.elsewhere} />
      </FormView>
      <Receipts shows={(receipt) => receipt.reference !== live.receipt?.reference && isFromHere(receipt)} />
    </>
  );
}
