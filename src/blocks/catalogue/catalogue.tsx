import { type ReactNode, useLayoutEffect, useMemo, useRef, useState } from "react";
import { useQuery } from "../../client/history.ts";
import type { BlockProps } from "../../engine/blocks.tsx";
import { usePage, useSite } from "../../engine/contexts.ts";
import { Heading } from "../../engine/heading.tsx";
import { withoutMarks } from "../../model/content/marks.ts";
import { fillGaps } from "../../model/content/wording.ts";
import type { TestSummary } from "../../model/lab/tests.ts";
import { Icon } from "../../ui/icon.tsx";
import { columnsOf, ListNotes, TestRows } from "../../ui/lab/test-rows.tsx";
import { Section } from "../../ui/section.tsx";
import { facetsOf, toQueryValue } from "./facets.ts";
import { Filter } from "./filter.tsx";
import { Legend } from "./legend.tsx";
import { useMatches } from "./use-matches.ts";
import "./catalogue.css";

const noTests: TestSummary[] = [];

/** From this many tests on, the browser lays out only the rows near the window. */
const longList = 100;

export default function Catalogue({ block }: BlockProps<"catalogue">): ReactNode {
  const site = useSite();
  const { catalogue: labels, search } = site.labels;
  const { catalogue: tests = noTests, linkedLists } = usePage();
  const { facets, accreditations, columns, sectors } = useMemo(() => {
    const inUse = (site.accreditations ?? []).filter(({ id }) =>
      tests.some(({ accredited }) => accredited === id),
    );
    return {
      accreditations: inUse,
      facets: facetsOf(tests, inUse, site),
      columns: columnsOf(tests),
      sectors: [...new Set(tests.map(({ sector }) => sector))].map(
        (sector) => [sector, tests.filter((test) => test.sector === sector)] as const,
      ),
    };
  }, [tests, site]);
  const [query, setQuery] = useQuery();
  const text = query.get("q") ?? "";
  const [hasTyped, setHasTyped] = useState(false);
  const { ids, changedTo } = useMatches(tests, text.trim(), !hasTyped);
  const textRef = useRef<HTMLInputElement>(null);

  const filters = facets.map((facet) => {
    const wanted = toQueryValue(query.get(facet.name) ?? "");
    return { ...facet, chosen: facet.choices.has(wanted) ? wanted : undefined };
  });
  /** The tests that are left by the text and by every filter but one. */
  const left = (except?: (typeof filters)[number]): TestSummary[] =>
    tests.filter(
      (test) =>
        ids.has(test.id) &&
        filters.every((each) => each === except || !each.chosen || each.valuesOf(test).includes(each.chosen)),
    );
  const shown = new Set(left());

  useLayoutEffect(() => {
    // Takes up what was typed before the scripts arrived.
    if (textRef.current?.value) setQuery({ q: textRef.current.value });
  }, [setQuery]);

  function showAll(): void {
    setQuery({ sector: "", standard: "", accredited: "", q: "" });
    // The pressed button is about to go.
    document.getElementById(`${block.id}_sector`)?.focus();
  }

  const isNarrowed = text !== "" || filters.some(({ chosen }) => chosen);
  const count =
    shown.size > 0 ? fillGaps(labels.count, { shown: shown.size, count: tests.length }) : labels.none;
  return (
    <Section block={block} className={tests.length < longList ? "catalogue" : "catalogue long"}>
      <div
        className="catalogue-filters wrapping-row needs-script"
        data-answers-query="q sector standard accredited"
      >
        <div className="catalogue-text">
          <label htmlFor={`${block.id}_text`}>{labels.find}</label>
          <input
            ref={textRef}
            id={`${block.id}_text`}
            type="search"
            enterKeyHint="search"
            value={text}
            onChange={({ target }) => {
              setHasTyped(true);
              setQuery({ q: target.value });
            }}
          />
        </div>
        {filters.map((filter) => {
          const possible = new Set([filter.chosen, ...left(filter).flatMap(filter.valuesOf)]);
          return (
            <Filter
              key={filter.name}
              {...filter}
              id={`${block.id}_${filter.name}`}
              choices={[...filter.choices].filter(([value]) => possible.has(value))}
              onChoose={(value) => setQuery({ [filter.name]: value })}
            />
          );
        })}
      </div>
      <div className="catalogue-summary wrapping-row">
        <p role="status" className="side-text" data-narrowed={isNarrowed || undefined}>
          {changedTo ? `${fillGaps(search.changed, { words: changedTo })} ${count}` : count}
        </p>
        {isNarrowed && (
          <button type="button" className="text-link needs-script" onClick={showAll}>
            {labels.clear}
          </button>
        )}
        <button type="button" className="text-link catalogue-print needs-script" onClick={() => print()}>
          <Icon icon="printer" />
          {labels.print}
        </button>
        <ListNotes tests={tests} />
      </div>
      <Legend {...{ tests, accreditations }} />
      {sectors.map(([sector, own]) => (
        <div key={sector ?? ""} hidden={!own.some((test) => shown.has(test))}>
          <Heading className="card-title">{sector ?? labels.otherSector}</Heading>
          <TestRows
            tests={own}
            {...{ columns, shown }}
            isLinked={linkedLists?.includes(block.id)}
            namesStandard={new Set(accreditations.map(({ standard }) => withoutMarks(standard))).size > 1}
          />
        </div>
      ))}
    </Section>
  );
}
