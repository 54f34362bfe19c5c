import type { ReactNode } from "react";
import { trailText } from "../wording/labels.ts";
import type { Files } from "../../core/edit/files.ts";
import { Thumbnail } from "../media/thumbnail.tsx";
import { type Conflict, mergeFiles } from "../../core/merge/merge.ts";
import { type Answer, otherSide, type Side, type Versions } from "../../core/merge/versions.ts";
import { definitions } from "../setup.ts";
import { setAside } from "../state/set-aside.ts";
import { DialogForm } from "../ui/dialog-form.tsx";
import { ask } from "../ui/dialogs.tsx";
import { Marked } from "../ui/marked.tsx";
import { explanations, describeVersions } from "../wording/conflicts.ts";
import { fieldAt } from "../state/work.ts";

/** What the question and its two sides are called. */
export type Occasion = Record<"title" | Side, string>;

export const meetingOthers: Occasion = {
  title: "Someone else has changed the same thing",
  mine: "Yours",
  theirs: "Theirs",
};

/** The answers that were given so far, keyed by their question. */
export type GivenAnswers = Map<string, Answer>;

const answers = ["mine", "theirs", "together", "both"] as const;

const identify = (conflict: Conflict): string =>
  JSON.stringify(conflict, (_name, value: unknown) =>
    value instanceof Uint8Array ? value.reduce((hash, byte) => (hash * 31 + byte) | 0, 0) : value,
  );

interface Props {
  conflict: Conflict;
  name: string;
  occasion: Occasion;
  /** My version, in which the conflict has its place. */
  files: Files;
}

function ConflictChoice({ conflict, name, occasion, files }: Props): ReactNode {
  const { base, choices, reason } = conflict;
  const inWords = describeVersions(conflict, files);
  const labels = { ...occasion, together: "Both changes together", both: "Keep both" };
  const [mine, theirs, before] = [inWords(choices.mine), inWords(choices.theirs), inWords(base)];
  return (
    <fieldset className="conflict">
      <legend>{trailText(fieldAt(conflict, files), files)}</legend>
      <p className="help">{explanations[reason]}</p>
      {before && !(base[0] instanceof Uint8Array) && (
        <p className="help">
          Before: <Marked text={before} other={mine || theirs} />
        </p>
      )}
      {answers.map((answer) => {
        const values = choices[answer];
        if (!values) return undefined;
        const other = answer === "mine" ? theirs : answer === "theirs" ? mine : "";
        return (
          <label key={answer}>
            <input type="radio" name={name} value={answer} required />
            <strong>{labels[answer]}</strong>{" "}
            {values[0] instanceof Uint8Array && <Thumbnail path={conflict.file} bytes={values[0]} />}
            {values.length === 0 && <em>Deleted</em>}
            {answer !== "both" && (
              <span>
                <Marked text={inWords(values)} other={other || before} />
              </span>
            )}
          </label>
        );
      })}
    </fieldset>
  );
}

const askAbout = (open: Conflict[], occasion: Occasion, files: Files): Promise<Answer[] | undefined> =>
  ask<Answer[]>(
    occasion.title,
    (close) => (
      <DialogForm
        action="Keep these"
        onSubmit={(valueOf) =>
          close(open.map((_, index) => answers.find((each) => each === valueOf(String(index))) ?? "mine"))
        }
      >
        <p>
          Everything else has been put together. Choose what to keep here. The other version goes under{" "}
          <strong>Set aside</strong>, from where you can bring it back.
        </p>
        {open.map((conflict, index) => (
          <ConflictChoice key={index} name={String(index)} {...{ conflict, occasion, files }} />
        ))}
      </DialogForm>
    ),
    true,
  );

/** Merges, and asks wherever that would take a guess. Nothing if the question is closed. */
export async function mergeByAsking(
  versions: Versions<Files>,
  occasion: Occasion,
  given: GivenAnswers = new Map(),
): Promise<Files | undefined> {
  function merge(known: GivenAnswers): { files: Files; open: Conflict[] } {
    const open: Conflict[] = [];
    const files = mergeFiles(versions, definitions, (conflict) => {
      const answer = known.get(identify(conflict));
      if (!answer) open.push(conflict);
      return answer ?? "mine";
    });
    return { files, open };
  }
  const [known, asked]: [GivenAnswers, Conflict[]] = [new Map(given), []];
  let { files, open } = merge(known);
  // An answer can lead to further questions.
  while (open.length > 0) {
    const chosen = await askAbout(open, occasion, versions.mine);
    if (!chosen) return undefined;
    for (const [index, conflict] of open.entries()) known.set(identify(conflict), chosen[index] ?? "mine");
    asked.push(...open);
    ({ files, open } = merge(known));
  }
  for (const conflict of asked) {
    const name = identify(conflict);
    const answer = known.get(name) ?? "mine";
    given.set(name, answer);
    if (answer !== "mine" && answer !== "theirs") continue;
    const other = otherSide(answer);
    setAside(
      `${trailText(fieldAt(conflict, versions.mine), versions.mine)} (${occasion[other]})`,
      describeVersions(conflict, versions.mine)(conflict.choices[other]) || "Deleted",
      files,
      merge(new Map(known).set(name, other)).files,
    );
  }
  return files;
}
