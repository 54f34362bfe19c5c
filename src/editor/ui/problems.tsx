import { useAtomValue } from "jotai";
import type { ReactNode } from "react";
import type { Field } from "../../core/schema/field.ts";
import { withoutSyntax } from "../wording/labels.ts";
import type { Files } from "../../core/edit/files.ts";
import { placeKey, type Place } from "../../model/content/place.ts";
import { problemsAtom } from "../state/checking.ts";
import { filesAtom } from "../state/work.ts";
import type { Problem } from "../../core/problems/problems.ts";
import { fieldAt } from "../state/fields.ts";

/** The check's words, less what is only of use in the file itself. */
export function adviceOf(problem: Problem, files: Files): { message: string; hint: string } {
  const near: Field = fieldAt(problem, files);
  const message = withoutSyntax(problem.message, files, near) || problem.message;
  return { message, hint: withoutSyntax(problem.hint, files, near) };
}

export function useProblemsAt(...places: (Place | undefined)[]): Problem[] {
  const keys = places.map((place) => place && placeKey(place));
  return useAtomValue(problemsAtom).filter((problem) => keys.includes(placeKey(problem)));
}

export function ProblemList({ problems, id }: { problems: Problem[]; id?: string }): ReactNode {
  const files = useAtomValue(filesAtom);
  return (
    <div id={id} className="problems" aria-live="polite">
      {problems.map((problem, index) => {
        const { message, hint } = adviceOf(problem, files);
        return (
          <p key={index} className="problem" data-severity={problem.severity}>
            {`${message} ${hint}`}
          </p>
        );
      })}
    </div>
  );
}
