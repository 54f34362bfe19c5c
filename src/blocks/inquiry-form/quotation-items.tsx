import { useAtom, useAtomValue, useSetAtom } from "jotai";
import { type ReactNode, useEffect } from "react";
import { useSite } from "../../engine/contexts.ts";
import { ItemList } from "../../form-markup/items.tsx";
import { elementIds } from "../../model/site/element-ids.ts";
import { inquiryName } from "../../model/inquiry/form.ts";
import { carriedName, type Item } from "../../model/inquiry/items.ts";
import { extras, isTicked } from "../../model/inquiry/submission.ts";
import { fillGaps } from "../../model/content/wording.ts";
import { changeAtom, loadApi } from "../../ui/live-form/sending.ts";
import { formAtom, withAnswers } from "../../ui/live-form/state.ts";
import { IconButton } from "../../ui/icon.tsx";
import { quotationAtom, addItem } from "../../ui/lab/quotation.ts";
import { useToast } from "../../ui/toasts.tsx";
import { useBrowserValue } from "../../ui/use-browser-value.ts";

/** Takes the test that a link has named out of the address, so that a reload does not add it again. */
function takeCarried(): Item | undefined {
  const url = new URL(location.href);
  const id = url.searchParams.get(carriedName);
  if (!id?.startsWith("/")) return undefined;
  url.searchParams.delete(carriedName);
  history.replaceState(history.state, "", url);
  const posted = (name: string): string | undefined =>
    document.querySelector<HTMLInputElement>(`#${elementIds.carried} [name=${name}]`)?.value;
  return { id, name: posted(extras.itemName) ?? id, count: posted(extras.itemCount) };
}

export function QuotationItems(): ReactNode {
  const site = useSite();
  const labels = site.labels.quotation;
  const [items, changeItems] = useAtom(quotationAtom);
  const { answers, status } = useAtomValue(formAtom(inquiryName));
  const changeForm = useSetAtom(changeAtom);
  const toast = useToast();
  const isPrerendered = useBrowserValue(() => false, true);
  const hasItems = items.length > 0;

  useEffect(() => {
    const carried = takeCarried();
    if (carried) changeItems((all) => addItem(all, carried));
  }, [changeItems]);

  useEffect(() => {
    // The list may be older than the site's present names. Without them it is sent as it stands.
    async function refresh(): Promise<void> {
      const { fetchOffers, refreshItems } = await loadApi();
      const offers = await fetchOffers(site);
      changeItems((all) => refreshItems(all, offers));
    }
    if (hasItems) refresh().catch(() => undefined);
  }, [hasItems, site, changeItems]);

  useEffect(() => {
    // A new list is the start of another inquiry, as typing is.
    if (hasItems && status === "sent") changeForm(inquiryName, { status: "idle" });
  }, [hasItems, status, changeForm]);

  function remove(item: Item): void {
    // The pressed button is about to go, so focus moves on to its neighbour, or to the first field.
    const stops = document.activeElement
      ?.closest("form")
      ?.querySelectorAll<HTMLElement>("li button, .field :is(input, textarea)");
    stops?.[items.indexOf(item) + 1]?.focus({ preventScroll: true });
    changeItems((all) => all.filter((other) => other !== item));
    toast(fillGaps(labels.removedToast, { name: item.name }), item.name);
  }

  if (!hasItems) {
    // React leaves alone what the server has put in here.
    return (
      isPrerendered && (
        <div id={elementIds.carried} dangerouslySetInnerHTML={{ __html: "" }} suppressHydrationWarning />
      )
    );
  }
  return (
    <ItemList
      title={labels.title}
      items={items}
      wording={site.inquiry}
      isUrgent={isTicked(extras.urgent, answers)}
      onCount={(item, count) =>
        changeItems((all) => all.map((other) => (other === item ? { ...item, count } : other)))
      }
      onUrgent={(isUrgent) =>
        changeForm(inquiryName, { answers: withAnswers(answers, [[extras.urgent, isUrgent ? ["yes"] : []]]) })
      }
      removeButton={(item) => (
        <IconButton
          icon="x"
          label={fillGaps(labels.remove, { name: item.name })}
          onClick={() => remove(item)}
        />
      )}
    />
  );
}
