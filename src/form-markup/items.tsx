import type { ReactNode } from "react";
import { countField, type FormErrors } from "../model/inquiry/form-errors.ts";
import type { Wording } from "../model/inquiry/form.ts";
import { guideTotal } from "../model/inquiry/guide-total.ts";
import type { Item } from "../model/inquiry/items.ts";
import { extras } from "../model/inquiry/submission.ts";

/** Every item posts all three, so that they stay in step. The count is left to the caller where it can be typed. */
export function PostedItem({
  item: { id = "", name },
  isCounted,
}: {
  item: Item;
  isCounted?: boolean;
}): ReactNode {
  return (
    <>
      <input type="hidden" name={extras.itemId} value={id} />
      <input type="hidden" name={extras.itemName} value={name} />
      {!isCounted && <input type="hidden" name={extras.itemCount} value="" />}
    </>
  );
}

interface SubjectsProps {
  title: string;
  items: Item[];
  removeButton?(item: Item): ReactNode;
}

/** The tests that a form of the site's own is about. */
export function Subjects({ title, items, removeButton }: SubjectsProps): ReactNode {
  return items.map((item) => (
    <div key={item.id ?? item.name} className="form-subject" data-once="">
      <p>
        {title}: <strong>{item.name}</strong>
        {item.terms && <span className="optional">{` ${item.terms}`}</span>}
      </p>
      <PostedItem item={item} />
      {removeButton?.(item)}
    </div>
  ));
}

interface ListProps extends SubjectsProps {
  /** Keeps the ids of two forms apart. */
  idPrefix: string;
  wording: Wording;
  isUrgent: boolean;
  errors?: FormErrors;
  /** A page from the server has no script to move the focus. */
  focusesError?: boolean;
  isLocked?: boolean;
  onCount?(item: Item, count: string): void;
  onUrgent?(isUrgent: boolean): void;
}

function ListedItem({ item, index, ...list }: ListProps & { item: Item; index: number }): ReactNode {
  const { idPrefix, wording, errors, focusesError, isLocked, onCount, removeButton } = list;
  const error = errors?.get(countField(index));
  const errorId = error && `${idPrefix}_count_${index}_error`;
  return (
    <li>
      <span>
        <span>{item.name}</span>
        {item.code && <span className="optional">{item.code}</span>}
      </span>
      <PostedItem item={item} isCounted={!item.isService} />
      {!item.isService && (
        <input
          type="text"
          inputMode="numeric"
          name={extras.itemCount}
          autoComplete="off"
          autoFocus={focusesError && errors?.keys().next().value === countField(index)}
          aria-label={`${wording.samples}: ${item.name}`}
          aria-invalid={error ? true : undefined}
          aria-describedby={errorId}
          readOnly={isLocked}
          value={item.count ?? ""}
          onChange={({ target }) => onCount?.(item, target.value)}
        />
      )}
      {removeButton && <div data-once="">{removeButton(item)}</div>}
      {item.terms && <p className="optional item-terms">{item.terms}</p>}
      {error && (
        <p id={errorId} className="field-error">
          {error}
        </p>
      )}
    </li>
  );
}

/** What the inquiry asks for, each with its number of samples. */
export function ItemList(props: ListProps): ReactNode {
  const { title, items, wording, isUrgent, isLocked, onUrgent, removeButton } = props;
  const total = guideTotal(items, wording);
  return (
    <fieldset className={removeButton ? "form-items removable" : "form-items"}>
      <legend>{title}</legend>
      {items.some(({ isService }) => !isService) && (
        <p className="optional count-heading" aria-hidden>
          {wording.samples}
        </p>
      )}
      <ul>
        {items.map((item, index) => (
          <ListedItem key={item.id ?? item.name} {...props} item={item} index={index} />
        ))}
      </ul>
      {total && (
        <p className="guide-total">
          <strong role="status">{total}</strong> <span className="optional">{wording.guideHelp}</span>
        </p>
      )}
      <label className="tick">
        <input
          type="checkbox"
          name={extras.urgent}
          value="yes"
          checked={isUrgent}
          disabled={isLocked}
          onChange={({ target }) => onUrgent?.(target.checked)}
        />
        <span>
          {wording.urgent} <span className="optional">{wording.urgentHelp}</span>
        </span>
      </label>
    </fieldset>
  );
}
