import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from "react";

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

/** Safari allows the address only so many changes, so it follows once the typing pauses. */
const pauseMs = 500;

interface TypedText {
  text: string;
  isFromAddress: boolean;
  type(text: string): void;
  /** Puts the text into the address now. */
  settle(): void;
}

/** The text of a box that the address also holds. Whichever of the two changed last decides. */
export function useTypedText(inAddress: string, writeAddress: (text: string) => void): TypedText {
  const [typed, setTyped] = useState<{ text: string; over: string }>();
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  if (typed && typed.over !== inAddress)
    setTyped(typed.text.trim() === inAddress ? { ...typed, over: inAddress } : undefined);
  // What a link or Back has put into the address is not overwritten a moment later.
  useEffect(() => () => clearTimeout(timer.current), [inAddress]);
  const text = typed?.text ?? inAddress;
  return {
    text,
    isFromAddress: !typed,
    type(next) {
      setTyped({ text: next, over: inAddress });
      clearTimeout(timer.current);
      timer.current = setTimeout(writeAddress, pauseMs, next.trim());
    },
    settle() {
      clearTimeout(timer.current);
      if (text.trim() !== inAddress) writeAddress(text.trim());
    },
  };
}
