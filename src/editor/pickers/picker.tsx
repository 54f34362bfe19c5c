import { type ReactNode, useState } from "react";
import { withoutAccents } from "../../model/site/routes.ts";
import { ask } from "../ui/dialogs.tsx";
import { SearchBox } from "../ui/search-box.tsx";

export interface Choice {
  value: string;
  label: string;
  detail?: string;
  /** More words that find it. */
  tags?: string;
  picture?: ReactNode;
  /** Whether the choice is listed only once something is typed. */
  isMinor?: boolean;
}

interface Options {
  title: string;
  search: string;
  choices: Choice[];
  current?: string;
  isGrid?: boolean;
  /** What the typed text itself can stand for. */
  fromTyped?(typed: string): Choice | undefined;
}

const maxChoicesShown = 96;

export function matches(typed: string, ...texts: (string | undefined)[]): boolean {
  const plain = (text: string): string => withoutAccents(text).toLowerCase();
  const all = plain(texts.join(" "));
  return plain(typed)
    .split(/\s+/)
    .every((word) => all.includes(word));
}

type Props = Options & { onPick(choice?: Choice): void };

function Picker({ search, choices, current, isGrid, fromTyped, onPick }: Props): ReactNode {
  const [typed, setTyped] = useState("");
  const rank = ({ label, value }: Choice): number =>
    Number(typed ? matches(typed, label) : value === current);
  const found = choices
    .filter(({ label, detail, tags, isMinor, value }) =>
      typed ? matches(typed, label, detail, tags) : !isMinor || value === current,
    )
    .toSorted((a, b) => rank(b) - rank(a));
  const own = fromTyped?.(typed.trim());
  const shown = [
    ...(own && !found.some(({ value }) => value === own.value) ? [own] : []),
    ...found.slice(0, maxChoicesShown),
  ];
  return (
    <>
      <SearchBox
        label={search}
        value={typed}
        onChange={setTyped}
        onEnter={shown[0] && (() => onPick(shown[0]))}
      />
      <ul className={isGrid ? "choices grid" : "choices"}>
        {shown.map((choice) => (
          <li key={choice.value}>
            <button
              type="button"
              className="row"
              aria-current={choice.value === current}
              onClick={() => onPick(choice)}
            >
              {choice.picture}
              <span className="row-words">
                <strong>{choice.label}</strong> {choice.detail && <span>{choice.detail}</span>}
              </span>
            </button>
          </li>
        ))}
      </ul>
      <p className="help" role="status">
        {shown.length === 0
          ? "Nothing has these words."
          : found.length > maxChoicesShown
            ? "Type to find more."
            : ""}
      </p>
    </>
  );
}

export const pick = (options: Options): Promise<Choice | undefined> =>
  ask<Choice>(options.title, (answer) => <Picker {...options} onPick={answer} />, options.isGrid);
