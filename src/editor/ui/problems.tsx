import type { ReactNode } from "react";
import { adviceInForm } from "../wording/labels.ts";
import { placeKey, type Place } from "../../model/content/place.ts";
import { useProblems } from "../state/checking.ts";
import type { Problem } from "../../core/problems/problems.ts";

export function useProblemsAt(...places: (Place | undefined)[]): Problem[] {
  const keys = places.map((place) => place && placeKey(place));
  return useProblems().filter((problem) => keys.includes(placeKey(problem)));
}

export function ProblemList({ problems, id }: { problems: Problem[]; id?: string }): ReactNode {
  return (
    <div id={id} className="problems" aria-live="polite">
      {problems.map((problem, index) => {
        const { message, hint } = adviceInForm(problem);
        return (
          <p key={index} className="problem" data-severity={problem.severity}>
            {`${message} ${hint}`}
          </p>
        );
      })}
    </div>
  );
}
