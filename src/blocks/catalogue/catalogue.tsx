import { type ReactNode, useEffect, useLayoutEffect, useRef } from "react";
import { useSearchParams } from "wouter";
import type { BlockProps } from "../../engine/blocks.tsx";
import { useLabels, usePage } from "../../engine/contexts.ts";
import { slug } from "../../model/routes.ts";
import { fill } from "../../model/wording.ts";
import { Section } from "../../ui/section.tsx";
import { TestCards } from "../../ui/lab/test-facts.tsx";
import "./catalogue.css";

interface FilterProps {
  id: string;
  label: string;
  allLabel: string;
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
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {choice}
          </option>
        ))}
      </select>
    </div>
  );
}

/** ISO 6222 comes before ISO 11731. */
const byName = (a: string, b: string): number => a.localeCompare(b, "en", { numeric: true });

/** How a sector or standard is written in the address. */
const inAddress = (name: string): string => slug(name) || name;

export default function Catalogue({ block }: BlockProps<"catalogue">): ReactNode {
  const labels = useLabels().catalogue;
  const { catalogue: tests = [] } = usePage();
  const [query, setQuery] = useSearchParams();
  const sectors = [...new Set(tests.map((test) => test.sector))];
  const standards = [...new Set(tests.flatMap((test) => test.standards))].sort(byName);
  const chosen = (filter: string, choices: string[]): string | undefined =>
    choices.find((choice) => inAddress(choice) === inAddress(query.get(filter) ?? ""));
  const [sector, standard] = [chosen("sector", sectors), chosen("standard", standards)];
  const shown = tests.filter(
    (test) => (!sector || test.sector === sector) && (!standard || test.standards.includes(standard)),
  );

  useEffect(() => {
    // Someone who arrives with a filter came for the list. Back has restored its own position by now.
    const isFiltered = /[?&](sector|standard)=/.test(location.search);
    const timer = setTimeout(
      () => isFiltered && scrollY === 0 && document.getElementById(block.id)?.scrollIntoView(),
    );
    return () => clearTimeout(timer);
  }, [block.id]);

  function choose(changes: Record<string, string>): void {
    const next = new URLSearchParams(location.search);
    for (const [filter, choice] of Object.entries(changes)) {
      if (choice) next.set(filter, inAddress(choice));
      else next.delete(filter);
    }
    setQuery(next, { replace: true });
  }

  function showAll(): void {
    choose({ sector: "", standard: "" });
    // The pressed button is about to go.
    document.getElementById(`${block.id}_sector`)?.focus();
  }

  return (
    <Section block={block}>
      <div className="catalogue-filters needs-script">
        <Filter
          id={`${block.id}_sector`}
          label={labels.sector}
          allLabel={labels.allSectors}
          choices={sectors}
          chosen={sector}
          onChoose={(choice) => choose({ sector: choice })}
        />
        <Filter
          id={`${block.id}_standard`}
          label={labels.standard}
          allLabel={labels.allStandards}
          choices={standards}
          chosen={standard}
          onChoose={(choice) => choose({ standard: choice })}
        />
        <p role="status">
          {shown.length ? fill(labels.count, { shown: shown.length, count: tests.length }) : labels.none}
        </p>
        {(sector ?? standard) && (
          <button type="button" className="text-link" onClick={showAll}>
            {labels.clear}
          </button>
        )}
      </div>
      <TestCards tests={shown} />
    </Section>
  );
}
