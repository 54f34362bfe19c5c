import {
  type ComponentType,
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { useLocation } from "wouter";
import type { SearchAnswer, Found, Search } from "../../client/search.ts";
import { useSite } from "../../engine/contexts.ts";
import { fillGaps } from "../../model/content/wording.ts";
import { Actions } from "../../ui/link.tsx";
import type { ResultsProps } from "./search-results.tsx";

export interface SearchEngine {
  /** Missing until the index has arrived. What is typed meanwhile is searched for then. */
  search?: Search;
  Results?: ComponentType<ResultsProps>;
}

const listId = "search_results";
const optionId = (index: number): string => `${listId}_${index}`;

export function SiteSearchBox(props: SearchEngine & { hasFailed: boolean; onChoose(): void }): ReactNode {
  const { search, Results, hasFailed, onChoose } = props;
  const { labels, navigation } = useSite();
  const [, navigate] = useLocation();
  const [query, setQuery] = useState("");
  const [active, setActive] = useState(0);
  const isEnterWaiting = useRef(false);
  const { results, changedTo } = useMemo(
    (): SearchAnswer => search?.(query) ?? { results: [] },
    [search, query],
  );
  const lacksMatch =
    search !== undefined && query.trim() !== "" && (results.length === 0 || Boolean(changedTo));

  function choose(found: Found | undefined): void {
    if (!found) return;
    onChoose();
    navigate(found.href);
  }

  useEffect(() => {
    if (!isEnterWaiting.current || !search) return;
    isEnterWaiting.current = false;
    // A corrected query's results are shown first, so that Enter never opens a guess unseen.
    if (!changedTo) choose(results[0]);
  });

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if ((!step && event.key !== "Enter") || event.nativeEvent.isComposing) return;
    event.preventDefault();
    isEnterWaiting.current = !search && !step;
    if (!step) return choose(results[active]);
    const next = (active + step + results.length) % results.length || 0;
    setActive(next);
    document.getElementById(optionId(next))?.scrollIntoView({ block: "nearest" });
  }

  function status(): string {
    if (!search) return hasFailed ? labels.search.failed : labels.search.loading;
    if (lacksMatch) return fillGaps(labels.search.none, { query });
    return results.length ? fillGaps(labels.search.results, { count: results.length }) : "";
  }

  return (
    <>
      <input
        type="text"
        role="combobox"
        aria-label={labels.search.label}
        aria-autocomplete="list"
        aria-expanded={results.length > 0}
        aria-controls={Results && listId}
        aria-activedescendant={results.length ? optionId(active) : undefined}
        placeholder={labels.search.example}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        enterKeyHint="search"
        value={query}
        onChange={({ target }) => {
          setQuery(target.value);
          setActive(0);
          isEnterWaiting.current = false;
        }}
        onKeyDown={onKeyDown}
      />
      <p role="status" className={results.length && !lacksMatch ? "visually-hidden" : "search-status"}>
        {status()}
      </p>
      {(hasFailed || lacksMatch) && <Actions actions={[navigation.inquiry]} />}
      {Results && <Results {...{ results, changedTo, listId, active }} onChoose={choose} />}
    </>
  );
}
