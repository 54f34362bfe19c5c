import type { ReactNode } from "react";

interface Props {
  label: string;
  value: string;
  onChange(typed: string): void;
  /** Takes the first match, while there is one. */
  onEnter?(): void;
}

export function SearchBox({ label, value, onChange, onEnter }: Props): ReactNode {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      value={value}
      onChange={({ target }) => onChange(target.value)}
      onKeyDown={(event) => {
        if (event.key !== "Enter" || !onEnter) return;
        event.preventDefault();
        onEnter();
      }}
    />
  );
}
