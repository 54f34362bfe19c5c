import { type ReactNode, useCallback, useState } from "react";
import type { BlockProps } from "../../engine/blocks.tsx";
import { useLabels } from "../../engine/contexts.ts";
import { bandOf, readingsOf } from "../../model/content/bands.ts";
import { Section } from "../../ui/section.tsx";
import "./band-finder.css";

export default function BandFinder({ block }: BlockProps<"band-finder">): ReactNode {
  const [typed, setTyped] = useState("");
  const { whichNumber } = useLabels().common;
  const readings = readingsOf(typed);
  const isUnclear = readings.length > 1;
  const [found] = isUnclear ? [] : readings.map((value) => bandOf(block.bands, value));
  const isInvalid = typed.trim() !== "" && !found && !isUnclear;
  const [inputId, answerId] = [`${block.id}_input`, `${block.id}_answer`];
  // Picks up what was typed before the scripts arrived.
  const adopt = useCallback((input: HTMLInputElement | null) => setTyped(input?.value ?? ""), []);

  function settle(value: number): void {
    setTyped(String(value));
    document.getElementById(inputId)?.focus();
  }

  return (
    <Section block={block}>
      <div className="band-input needs-script">
        <label htmlFor={inputId}>
          {block.label} ({block.unit})
        </label>
        <input
          ref={adopt}
          id={inputId}
          type="text"
          inputMode="decimal"
          autoComplete="off"
          value={typed}
          aria-invalid={isInvalid}
          aria-describedby={answerId}
          onChange={({ target }) => setTyped(target.value)}
        />
        <output id={answerId} htmlFor={inputId}>
          {isUnclear ? whichNumber : isInvalid ? block.invalid : found?.name}
        </output>
        {isUnclear && (
          <div className="actions" role="group" aria-labelledby={answerId}>
            {readings.map((value) => (
              <button key={value} type="button" className="button quiet" onClick={() => settle(value)}>
                {value}
              </button>
            ))}
          </div>
        )}
      </div>
      <ol className="grid bands">
        {block.bands.map((band, index) => (
          <li key={index} aria-current={band === found || undefined}>
            <strong>{band.name}</strong> {band.range}
          </li>
        ))}
      </ol>
    </Section>
  );
}
