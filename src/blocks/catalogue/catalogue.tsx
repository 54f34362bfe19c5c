import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from "react";
import { useSearchParams } from "wouter";
import type { BlockProps } from "../../engine/blocks.tsx";
import { useLabels, usePage, useSite } from "../../engine/contexts.ts";
import type { TestSummary } from "../../model/lab/tests.ts";
import { slug } from "../../model/site/routes.ts";
import { formsOf, termOf, splitWords } from "../../model/site/search.ts";
import { fillGaps } from "../../model/content/wording.ts";
import { Section } from "../../ui/section.tsx";
import { TestRows } from "./test-rows.tsx";
import "./catalogue.css";

interface FilterProps {
  id: string;
  label: string;
  allLabel: string;
  /** The filter options that match at least one test. */
  choices: string[];
  chosen?: string;
  onChoose(choice: string): void;
}

function Filter({ id, label, allLabel, choices, chosen = "", onChoose }: FilterProps): ReactNode {
  const ref = useRef<HTMLSelectElement>(null);
  useLayoutEffect(() => {
    // Takes up what was chosen before the scripts arrived.
    if (ref.current && ref.current.value !== chosen) onChoose(ref.current.value);
    // oxlint-disable-next-line exhaustive-deps -- only the prerendered list can differ from the state
  }, []);
  return (
    <div>
      <label htmlFor={id}>{label}</label>
      <select ref={ref} id={id} value={chosen} onChange={({ target }) => onChoose(target.value)}>
        <option value="">{allLabel}</option>
        {[...new Set([...choices, chosen])].filter(Boolean).map((choice) => (
          <option key={choice} value={choice}>
            {choice}
          </option>
        ))}
      </select>
    </div>
  );
}

/** ISO 6222 comes before ISO 11731. */
const compareNames = (a: string, b: string): number => a.localeCompare(b, "en", { numeric: true });

const leadingStandards = (test: TestSummary): string[] => test.ownStandards ?? test.standards;

/** Whether a test has a word that starts with each of those that were typed. */
function matchesQuery(test: TestSummary, typed: string[]): boolean {
  const { name, description, code, otherNames, sector } = test;
  const terms = splitWords(
    [name, description, leadingStandards(test), code, otherNames, sector].flat().join(" "),
  )
    .flatMap(formsOf)
    .map(termOf);
  return typed.every((start) => terms.some((term) => term.startsWith(start)));
}

export default function Catalogue({ block }: BlockProps<"catalogue">): ReactNode {
  const { catalogue: labels, search } = useLabels();
  const { catalogue: tests = [] } = usePage();
  const { sectors, originalSectors } = useSite();
  /** How a sector or standard is written in the address, which is the same in every language. */
  function toQueryValue(name: string): string {
    const original = originalSectors?.[sectors.indexOf(name)] ?? name;
    return slug(original) || original;
  }
  const [query, setQuery] = useSearchParams();
  // The address follows a moment later, which a text box cannot wait for.
  const [ownText, setText] = useState<string>();
  const text = ownText ?? query.get("q") ?? "";
  const textRef = useRef<HTMLInputElement>(null);
  const sectorsOf = (some: TestSummary[]): string[] => [
    ...new Set(some.flatMap((test) => test.sector ?? [])),
  ];
  const standardsOf = (some: TestSummary[]): string[] =>
    [...new Set(some.flatMap(leadingStandards))].sort(compareNames);
  const chosen = (filter: string, choices: string[]): string | undefined =>
    choices.find((choice) => toQueryValue(choice) === toQueryValue(query.get(filter) ?? ""));
  const [sector, standard] = [chosen("sector", sectorsOf(tests)), chosen("standard", standardsOf(tests))];
  const fillers = splitWords(search.fillerWords).map(termOf);
  const typed = splitWords(text)
    .map(termOf)
    .filter((term) => !fillers.includes(term));
  const found = tests.filter((test) => typed.length === 0 || matchesQuery(test, typed));
  const inSector = found.filter((test) => !sector || test.sector === sector);
  const ofStandard = found.filter((test) => !standard || leadingStandards(test).includes(standard));
  const shown = inSector.filter((test) => ofStandard.includes(test));

  useLayoutEffect(() => {
    // Takes up what was typed before the scripts arrived.
    if (textRef.current?.value) setText(textRef.current.value);
  }, []);

  useEffect(() => {
    // Someone who arrives with a filter came for the list. Back has restored its own position by now.
    const isFiltered = /[?&](sector|standard|q)=/.test(location.search);
    const timer = setTimeout(
      () => isFiltered && scrollY === 0 && document.getElementById(block.id)?.scrollIntoView(),
    );
    return () => clearTimeout(timer);
  }, [block.id]);

  function choose(changes: Record<string, string>): void {
    const next = new URLSearchParams(location.search);
    for (const [filter, choice] of Object.entries(changes)) {
      if (choice) next.set(filter, choice);
      else next.delete(filter);
    }
    setQuery(next, { replace: true });
  }

  function showAll(): void {
    setText("");
    choose({ sector: "", standard: "", q: "" });
    // The pressed button is about to go.
    document.getElementById(`${block.id}_sector`)?.focus();
  }

  return (
    <Section block={block}>
      <div className="catalogue-filters wrapping-row  needs-script">
        <div className="catalogue-text">
          <label htmlFor={`${block.id}_text`}>{labels.find}</label>
          {/* Safari allows the address only so many changes, so it is written when the box is left. */}
          <input
            ref={textRef}
            id={`${block.id}_text`}
            type="search"
            value={text}
            onChange={({ target }) => setText(target.value)}
            onBlur={() => choose({ q: text.trim() })}
          />
        </div>
        <Filter
          id={`${block.id}_sector`}
          label={labels.sector}
          allLabel={labels.allSectors}
          choices={sectorsOf(ofStandard)}
          chosen={sector}
          onChoose={(choice) => choose({ sector: toQueryValue(choice) })}
        />
        <Filter
          id={`${block.id}_standard`}
          label={labels.standard}
          allLabel={labels.allStandards}
          choices={standardsOf(inSector)}
          chosen={standard}
          onChoose={(choice) => choose({ standard: toQueryValue(choice) })}
        />
        <p role="status" className="side-text">
          {shown.length ? fillGaps(labels.count, { shown: shown.length, count: tests.length }) : labels.none}
        </p>
        {(sector ?? standard ?? text) && (
          <button type="button" className="text-link" onClick={showAll}>
            {labels.clear}
          </button>
        )}
      </div>
      <TestRows tests={shown} />
    </Section>
  );
}
