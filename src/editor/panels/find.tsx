import { atom, useAtom } from "jotai";
import { type ReactNode, useDeferredValue, useState } from "react";
import { findMatches, type Match } from "../../core/edit/find.ts";
import type { Files } from "../../core/edit/files.ts";
import { otherLanguagesIn } from "../../core/edit/languages.ts";
import { replacementFor, withReplacements } from "../../core/edit/replace.ts";
import { formatCount } from "../../core/problems/phrasing.ts";
import { definitions } from "../setup.ts";
import { goTo, languageAtom, showStatus } from "../state/view.ts";
import { change, fieldAt, filesAtom, store, useFiles } from "../state/work.ts";
import { DialogForm, Input } from "../ui/dialog-form.tsx";
import { ask } from "../ui/dialogs.tsx";
import { Button, EditorIcon } from "../ui/icon.tsx";
import { SearchBox } from "../ui/search-box.tsx";
import { trailText } from "../wording/labels.ts";

/** It outlasts a visit to a match, so that the next one is a step away. */
const soughtAtom = atom("");

const mostListed = 100;
const mostReplaced = 1000;
const contextLength = 40;

const obstacleWords = {
  setting: "This is a link, a number or a setting, so it stays.",
  address: "This is an address or a gap, so it stays.",
  constant: "A part of this is a shared value, so it stays.",
  formatting: "Formatting starts or ends inside this, so it stays.",
};

const countMatches = (count: number): string => formatCount(count, "match", "matches");

function whereIs({ text: { shownAt, language } }: Match, files: Files): string {
  const name = otherLanguagesIn(files).find(({ code }) => code === language)?.name;
  return trailText(fieldAt(shownAt, files), files) + (name ? ` (${name})` : "");
}

function Excerpt({
  match: { text, start, end },
  replacement,
}: {
  match: Match;
  replacement?: string;
}): ReactNode {
  const { text: all } = text.reading;
  const [from, to, found] = [Math.max(0, start - contextLength), end + contextLength, all.slice(start, end)];
  return (
    <span className="excerpt" lang={text.language}>
      <span>{(from > 0 ? "…" : "") + all.slice(from, start)}</span>
      {replacement === undefined ? <mark>{found}</mark> : <del>{found}</del>}
      {replacement && <ins>{replacement}</ins>}
      <span>{all.slice(end, to) + (to < all.length ? "…" : "")}</span>
    </span>
  );
}

function ReplaceForm({ files, sought, close }: { files: Files; sought: string; close(): void }): ReactNode {
  const [matches] = useState(() => findMatches(files, sought, definitions));
  const [words, setWords] = useState("");
  const [chosen, setChosen] = useState(
    () => new Set(matches.filter(({ span, isPartOfWord }) => span && !isPartOfWord)),
  );
  function replace(): void {
    if (store.get(filesAtom) !== files)
      throw new Error("The site has changed meanwhile. Close this, and look again.");
    if (chosen.size === 0) throw new Error("Tick at least one match.");
    const ticked = matches.filter((match) => chosen.has(match));
    change((all, saved) => withReplacements(all, ticked, sought, words, { saved, definitions }));
    showStatus(`Replaced ${countMatches(chosen.size)}. Undo takes all of it back.`);
    close();
  }
  const toggle = (match: Match): void =>
    setChosen(new Set(matches.filter((each) => chosen.has(each) !== (each === match))));
  if (matches.length > mostReplaced)
    return (
      <p role="alert">{`There are ${countMatches(matches.length)}, and at most ${mostReplaced} can be looked through. Seek more words.`}</p>
    );
  return (
    <DialogForm action={`Replace ${countMatches(chosen.size)}`} onSubmit={replace}>
      <Input
        label="Replace with"
        value={words}
        onChange={({ target }) => setWords(target.value)}
        help="A translation stays in use if it is changed too. Otherwise it becomes outdated."
      />
      <ul className="report matches" aria-label="Matches" tabIndex={0}>
        {matches.map((match, index) => (
          <li key={index}>
            <label>
              <input
                type="checkbox"
                disabled={!match.span}
                checked={chosen.has(match)}
                onChange={() => toggle(match)}
              />
              <span>
                <Excerpt
                  match={match}
                  replacement={chosen.has(match) && words ? replacementFor(match, sought, words) : undefined}
                />
                <span className="help">
                  {`${whereIs(match, files)}. ${match.obstacle ? obstacleWords[match.obstacle] : match.isPartOfWord ? "This is part of a longer word or number." : ""}`}
                </span>
              </span>
            </label>
          </li>
        ))}
      </ul>
    </DialogForm>
  );
}

function lead({ text: { shownAt, language } }: Match): void {
  store.set(languageAtom, language);
  goTo(shownAt);
}

/** Every place that has some words. */
export function Matches({ sought: typed }: { sought: string }): ReactNode {
  const [files, sought] = [useFiles(), useDeferredValue(typed.trim())];
  if (sought.length < 2) return undefined;
  const matches = findMatches(files, sought, definitions);
  const replace = (): unknown =>
    ask(`Replace “${sought}”`, (close) => <ReplaceForm {...{ files, sought, close }} />, true);
  return (
    <>
      <div className="panel-head">
        <p className="help" role="status">
          {matches.length === 0
            ? "No text has these words."
            : `${countMatches(matches.length)} in the site's texts${matches.length > mostListed ? `, of which the first ${mostListed} are listed` : ""}.`}
        </p>
        {matches.some(({ span }) => span) && (
          <Button icon="replace" onClick={replace}>
            Replace
          </Button>
        )}
      </div>
      <ul className="entries" aria-label="Matches" hidden={matches.length === 0}>
        {matches.slice(0, mostListed).map((match, index) => (
          <li key={index}>
            <button type="button" className="row" data-wraps onClick={() => lead(match)}>
              <span className="row-words">
                <Excerpt match={match} /> <span>{whereIs(match, files)}</span>
              </span>
              <EditorIcon name="chevron-right" />
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

export function FindPanel(): ReactNode {
  const [sought, setSought] = useAtom(soughtAtom);
  return (
    <>
      <SearchBox label="Find any words" value={sought} onChange={setSought} />
      {sought.trim().length < 2 && (
        <p className="help">
          This looks in every field, shared value and translation. You can then replace what it finds.
        </p>
      )}
      <Matches sought={sought} />
    </>
  );
}
