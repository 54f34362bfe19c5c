import type { ReactNode } from "react";
import type { Wording } from "../model/inquiry/form.ts";
import type { Item } from "../model/inquiry/items.ts";
import { extras } from "../model/inquiry/submission.ts";

function Posted({ id = "", name }: Item): ReactNode {
  return (
    <>
      <input type="hidden" name={extras.itemId} value={id} />
      <input type="hidden" name={extras.itemName} value={name} />
    </>
  );
}

/** The test that a form of the site's own is about. */
export function Subject({ title, item }: { title: string; item: Item }): ReactNode {
  return (
    <p className="form-subject">
      {title}: <strong>{item.name}</strong>
      <Posted {...item} />
    </p>
  );
}

interface Props {
  title: string;
  items: Item[];
  wording: Wording;
  isUrgent: boolean;
  onCount?(item: Item, count: string): void;
  onUrgent?(isUrgent: boolean): void;
  removeButton?(item: Item): ReactNode;
}

/** What the inquiry asks for, each with its number of samples. */
export function ItemList(props: Props): ReactNode {
  const { title, items, wording, isUrgent, onCount, onUrgent, removeButton } = props;
  return (
    <fieldset className="form-items">
      <legend>{title}</legend>
      <ul>
        {items.map((item) => (
          <li key={item.id ?? item.name}>
            <span>{item.name}</span>
            <Posted {...item} />
            <input
              type="text"
              inputMode="numeric"
              name={extras.itemCount}
              autoComplete="off"
              placeholder={wording.samples}
              aria-label={`${wording.samples}: ${item.name}`}
              value={item.count ?? ""}
              onChange={({ target }) => onCount?.(item, target.value)}
            />
            {removeButton && <div data-once="">{removeButton(item)}</div>}
          </li>
        ))}
      </ul>
      <label className="tick">
        <input
          type="checkbox"
          name={extras.urgent}
          value="yes"
          checked={isUrgent}
          onChange={({ target }) => onUrgent?.(target.checked)}
        />
        <span>
          {wording.urgent} <span className="optional">{wording.urgentHelp}</span>
        </span>
      </label>
    </fieldset>
  );
}
