import type { ReactNode } from "react";
import { isList, isRecord } from "../../model/json.ts";
import { fieldAt } from "../fields/field.ts";
import { readable, trailText } from "../fields/words.ts";
import type { Files } from "../files/files.ts";
import { type Conflict, merged, type Side, type Versions } from "../files/merge.ts";
import { keyOf } from "../files/place.ts";
import { Thumbnail } from "../media/thumbnail.tsx";
import { DialogForm } from "../ui/dialog-form.tsx";
import { ask } from "../ui/dialogs.tsx";

/** A proposal is merged with the published site at each reading, and nobody should be asked twice. */
const answered = new Map<string, Side>();

const nameOf = (conflict: Conflict): string =>
  JSON.stringify([keyOf(conflict), conflict.mine, conflict.theirs], (_name, value: unknown) =>
    value instanceof Uint8Array ? value.reduce((hash, byte) => (hash * 31 + byte) | 0, 0) : value,
  );

function wordsIn(value: unknown): string {
  if (isList(value) || isRecord(value)) return Object.values(value).map(wordsIn).join(" · ");
  return typeof value === "boolean" ? (value ? "On" : "Off") : String(value);
}

function Version({ conflict, side, files }: { conflict: Conflict; side: Side; files: Files }): ReactNode {
  const value = conflict[side];
  if (value instanceof Uint8Array) return <Thumbnail path={conflict.file} bytes={value} />;
  return value === undefined ? (
    <em>Deleted</em>
  ) : (
    <span>{readable(wordsIn(value), files).slice(0, 1500)}</span>
  );
}

/** Merges, and asks about each field that both have changed. Nothing if the question is closed. */
export async function mergedByAsking(versions: Versions<Files>): Promise<Files | undefined> {
  const open: Conflict[] = [];
  const files = merged(versions, (conflict) => {
    const side = answered.get(nameOf(conflict));
    if (!side) open.push(conflict);
    return side ?? "mine";
  });
  if (open.length === 0) return files;
  const isAnswered = await ask<true>(
    "Someone else has changed the same thing",
    (answer) => (
      <DialogForm
        action="Keep these"
        onSubmit={(valueOf) => {
          for (const [index, conflict] of open.entries())
            answered.set(nameOf(conflict), valueOf(String(index)) === "mine" ? "mine" : "theirs");
          answer(true);
        }}
      >
        <p>Everything else has been put together. Choose which version of each of these to keep.</p>
        {open.map((conflict, index) => (
          <fieldset key={index} className="conflict">
            <legend>{trailText(fieldAt(conflict, files), files)}</legend>
            {(["mine", "theirs"] as const).map((side) => (
              <label key={side}>
                <input type="radio" name={String(index)} value={side} required />
                <strong>{side === "mine" ? "Yours" : "Theirs"}</strong>{" "}
                <Version {...{ conflict, side, files }} />
              </label>
            ))}
          </fieldset>
        ))}
      </DialogForm>
    ),
    true,
  );
  return isAnswered && mergedByAsking(versions);
}
