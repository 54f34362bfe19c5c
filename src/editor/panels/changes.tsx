import { useAtomValue } from "jotai";
import { type ReactNode, useMemo } from "react";
import type { ChangedPart } from "../../core/edit/file-parts.ts";
import type { Files } from "../../core/edit/files.ts";
import { type UnsavedChange, unsavedChanges } from "../../core/edit/unsaved.ts";
import { findRenames } from "../../core/merge/renames.ts";
import { formatCount, joinWords } from "../../core/problems/phrasing.ts";
import { routeOfFile } from "../../core/read/inventory.ts";
import { placeKey } from "../../model/content/place.ts";
import { focusOnList } from "../inspector/entry-actions.ts";
import { definitions } from "../setup.ts";
import { setAside } from "../state/set-aside.ts";
import { keepOnSite } from "../state/whereabouts.ts";
import { showStatus } from "../state/view.ts";
import { change, fieldAt, savedAtom, useFiles } from "../state/work.ts";
import { Button } from "../ui/icon.tsx";
import { Row } from "../ui/row.tsx";
import { fieldSummary, fileLabel, trailText } from "../wording/labels.ts";

const mostNamed = 4;

/** What a change is called, and what it does. */
function wordsFor([first, ...rest]: ChangedPart[], files: Files, saved: Files): [string, string] {
  if (!first) return ["", ""];
  const holding = ({ verb }: ChangedPart): Files => (verb === "deleted" ? saved : files);
  const field = fieldAt(first, holding(first));
  const from = findRenames(saved, files).find(({ to }) => to === first.file)?.from;
  const summary = field.kind === "block" && fieldSummary(field, holding(first));
  const done = from
    ? `Renamed from ${from.startsWith("pages/") ? routeOfFile(from) : fileLabel(from, saved)}`
    : { added: "Added", changed: "Changed", deleted: "Deleted" }[first.verb];
  const others = [
    ...new Set(
      rest
        .filter(({ file }) => file !== first.file && file !== from)
        .map((part) => `“${fileLabel(part.file, holding(part))}”`),
    ),
  ];
  const named =
    others.length > mostNamed + 1
      ? [...others.slice(0, mostNamed), formatCount(others.length - mostNamed, "other")]
      : others;
  const along = named.length > 0 ? `, with what goes with it in ${joinWords(named, "and")}` : "";
  return [trailText(field, holding(first)) + (summary ? `: ${summary}` : ""), `${done}${along}.`];
}

export function ChangesPanel(): ReactNode {
  const [files, saved] = [useFiles(), useAtomValue(savedAtom)];
  const changes = useMemo(() => unsavedChanges(files, { saved, definitions }), [files, saved]);

  function drop({ without }: UnsavedChange, title: string, detail: string): void {
    const rest = without();
    focusOnList();
    setAside(`Dropped: ${title}`, detail, rest, files);
    change(() => rest);
    keepOnSite();
    showStatus(`Dropped “${title}”. Undo brings it back.`);
  }

  return (
    <div className="stack" tabIndex={-1} data-list>
      <p className="help">
        {changes.length > 0
          ? "What you have changed so far. A change that you drop goes under Set aside."
          : "There are no changes."}
      </p>
      <ul className="entries changes" hidden={changes.length === 0}>
        {changes.map((each) => {
          const [[first], [title, detail]] = [each.parts, wordsFor(each.parts, files, saved)];
          const place = first && { ...first, path: first.verb === "deleted" ? [] : first.path };
          return (
            place && (
              <li key={first.verb + placeKey(first)}>
                <Row place={place} title={title} detail={detail} isProblem />
                <Button aria-label={`Drop ${title}`} onClick={() => drop(each, title, detail)}>
                  Drop
                </Button>
              </li>
            )
          );
        })}
      </ul>
    </div>
  );
}
