import { type ReactNode, useCallback, useState } from "react";
import type { BlockProps } from "../../engine/blocks.tsx";
import { bandOf, readNumber } from "../../model/bands.ts";
import { Section } from "../../ui/section.tsx";
import "./band-finder.css";

export default function BandFinder({ block }: BlockProps<"band-finder">): ReactNode {
  const [typed, setTyped] = useState("");
  const value = readNumber(typed);
  const found = value === undefined ? undefined : bandOf(block.bands, value);
  const isInvalid = typed.trim() !== "" && !found;
  const [inputId, answerId] = [`${block.id}_input`, `${block.id}_answer`];
  // Picks up what was typed before the scripts arrived.
  const adopt = useCallback((input: HTMLInputElement | null) => setTyped(input?.value ?? ""), []);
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
          aria-invalid={isInvalid}
          aria-describedby={answerId}
          onChange={({ target }) => setTyped(target.value)}
        />
        <output id={answerId} htmlFor={inputId}>
          {isInvalid ? block.invalid : found?.name}
        </output>
      </div>
      <ol className="bands">
        {block.bands.map((band, index) => (
          <li key={index} aria-current={band === found || undefined}>
            <strong>{band.name}</strong> {band.range}
          </li>
        ))}
      </ol>
    </Section>
  );
}
