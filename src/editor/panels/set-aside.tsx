import { useAtomValue } from "jotai";
import type { ReactNode } from "react";
import { withEdits } from "../../core/edit/files.ts";
import { mergeByAsking } from "../merging/conflicts.tsx";
import { writtenTime } from "../saving/standing.tsx";
import { type SetAside, setAsideAtom } from "../state/set-aside.ts";
import { showStatus } from "../state/view.ts";
import { change, filesAtom, store } from "../state/work.ts";
import { askToConfirm } from "../ui/dialogs.tsx";
import { Button } from "../ui/icon.tsx";

/** Restores work that was set aside. The entry stays in the list, since restoring can be undone. */
async function bringBack({ title, edits }: SetAside): Promise<void> {
  const theirs = store.get(filesAtom);
  const files = await mergeByAsking(
    { base: withEdits(theirs, edits, "was"), mine: withEdits(theirs, edits, "now"), theirs },
    { title: "This has been changed again since", mine: "Set aside", theirs: "As it is now" },
  );
  if (!files) return;
  change(() => files);
  showStatus(`Brought back: ${title}.`);
}

async function forget(entry: SetAside): Promise<void> {
  if (await askToConfirm("Delete this for good", `${entry.title}. This cannot be undone.`, "Delete"))
    store.set(setAsideAtom, (all) => all.filter((each) => each !== entry));
}

export function SetAsidePanel(): ReactNode {
  const entries = useAtomValue(setAsideAtom);
  return (
    <>
      <p className="help">
        What you have discarded, or have not chosen when you were asked. It is kept in this browser, and is
        not part of the site.
      </p>
      <ul className="stack">
        {entries.toReversed().map((entry) => (
          <li key={entry.title + entry.time} className="group set-aside" aria-label={entry.title}>
            <p>
              <strong>{entry.title}</strong>
            </p>
            <p className="help">{writtenTime(entry.time)}</p>
            <p>{entry.words}</p>
            <div className="buttons">
              <Button icon="undo-2" onClick={() => bringBack(entry)}>
                Bring back
              </Button>
              <Button onClick={() => forget(entry)}>Delete</Button>
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
