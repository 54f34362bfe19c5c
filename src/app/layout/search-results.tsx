// Loaded with the search itself.
import type { ReactNode } from "react";
import type { SearchAnswer, Found } from "../../client/search.ts";
import { useSite } from "../../engine/contexts.ts";
import { fillGaps } from "../../model/content/wording.ts";
import { ResultText } from "../../ui/result-text.tsx";

export { loadSearch } from "../../client/search.ts";

export interface ResultsProps extends SearchAnswer {
  listId: string;
  active: number;
  onChoose(found: Found): void;
}

export function Results({ results, changedTo, listId, active, onChoose }: ResultsProps): ReactNode {
  const labels = useSite().labels.search;
  return (
    <>
      <p aria-live="polite" className="search-status">
        {changedTo && fillGaps(labels.changed, { words: changedTo })}
      </p>
      <ul
        id={listId}
        className="bare-list"
        role="listbox"
        aria-label={labels.label}
        hidden={results.length === 0}
      >
        {results.map((found, index) => (
          <li
            key={found.href}
            id={`${listId}_${index}`}
            className="result"
            role="option"
            aria-selected={index === active}
            onClick={() => onChoose(found)}
          >
            <ResultText found={found} />
          </li>
        ))}
      </ul>
    </>
  );
}
