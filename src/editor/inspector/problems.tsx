import { useAtomValue } from "jotai";
import type { ReactNode } from "react";
import { type Field, fieldAt } from "../fields/field.ts";
import { withoutSyntax } from "../fields/words.ts";
import type { Files } from "../files/files.ts";
import { placeKey, type Place } from "../files/place.ts";
import { problemsAtom } from "../state/checking.ts";
import { filesAtom } from "../state/work.ts";
import type { Finding } from "../worker/findings.ts";

/** The check's words, less what is only of use in the file itself. */
export function adviceOf(problem: Finding, files: Files): { message: string; hint: string } {
  const near: Field = fieldAt(problem, files);
  const message = withoutSyntax(problem.message, files, near) || problem.message;
  return { message, hint: withoutSyntax(problem.hint, files, near) };
}

export function useProblemsAt(...places: (Place | undefined)[]): Finding[] {
  const keys = places.map((place) => place && placeKey(place));
  return useAtomValue(problemsAtom).filter((problem) => keys.includes(placeKey(problem)));
}

export function ProblemList({ problems, id }: { problems: Finding[]; id?: string }): ReactNode {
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
