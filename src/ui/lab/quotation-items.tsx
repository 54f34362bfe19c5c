import { useAtom } from "jotai";
import { type ReactNode, useRef } from "react";
import { quotationAtom } from "./quotation.ts";
import { useLabels } from "../../engine/contexts.ts";
import { Heading } from "../../engine/heading.tsx";
import { fill } from "../../model/wording.ts";
import { IconButton } from "../icon.tsx";
import { useToast } from "../toasts.tsx";
import "./quotation.css";

export function QuotationItems(): ReactNode {
  const labels = useLabels().quotation;
  const [items, changeItems] = useAtom(quotationAtom);
  const toast = useToast();
  const ref = useRef<HTMLDivElement>(null);

  function remove(name: string): void {
    // The pressed button is about to go, so focus moves on to its neighbour, or to the first field.
    const stops = [
      ...(ref.current?.closest("form")?.querySelectorAll<HTMLElement>("button, [required]") ?? []),
    ];
    stops[items.indexOf(name) + 1]?.focus({ preventScroll: true });
    changeItems((all) => all.filter((item) => item !== name));
    toast(fill(labels.removedToast, { name }), name);
  }

  return (
    items.length > 0 && (
      <div ref={ref} className="quotation-items">
        <Heading className="card-title">{labels.title}</Heading>
        <ul data-once="">
          {items.map((name) => (
            <li key={name}>
              {name}
              <IconButton icon="x" label={fill(labels.remove, { name })} onClick={() => remove(name)} />
            </li>
          ))}
        </ul>
      </div>
    )
  );
}
