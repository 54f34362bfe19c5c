import { type ReactNode, useLayoutEffect, useRef } from "react";

interface FilterProps {
  id: string;
  label: string;
  allLabel: string;
  /** The options that match at least one test, and the chosen one. */
  choices: [value: string, label: string][];
  chosen?: string;
  onChoose(value: string): void;
}

export function Filter({ id, label, allLabel, choices, chosen = "", onChoose }: FilterProps): ReactNode {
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
        {choices.map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    </div>
  );
}
