import type { ReactNode } from "react";
import { liesIn, type Place } from "../../model/content/place.ts";
import { useProblems } from "../state/checking.ts";
import { goTo } from "../state/view.ts";
import { EditorIcon } from "./icon.tsx";

interface Props {
  place: Place;
  title: string;
  detail?: string;
  badge?: string;
  /** Whether the row is itself a problem, and so needs no mark that it contains one. */
  isProblem?: boolean;
}

/** Leads to a place of the content, and says if a mistake lies in it. */
export function Row({ place, title, detail, badge, isProblem }: Props): ReactNode {
  const hasError = useProblems().some((each) => each.severity === "error" && liesIn(each, place));
  return (
    <button type="button" className="row" data-wraps={isProblem} onClick={() => goTo(place)}>
      <span className="row-words">
        <strong>{title}</strong> {detail && <span>{detail}</span>}
      </span>{" "}
      {badge && <span className="badge">{badge}</span>} {hasError && !isProblem && <MistakeBadge />}
      <EditorIcon name="chevron-right" />
    </button>
  );
}

export function MistakeBadge(): ReactNode {
  return (
    <span className="badge" data-severity="error">
      Mistake
    </span>
  );
}
