import { useAtomValue } from "jotai";
import type { ReactNode } from "react";
import { useLabels } from "../../engine/contexts.ts";
import { isLoadingAtom } from "../navigation/visit.ts";
import "./loading-indicator.css";

export function LoadingIndicator(): ReactNode {
  const { loading } = useLabels().header;
  return (
    <div role="status">
      {useAtomValue(isLoadingAtom) && (
        <div className="loading ball-scale-multiple">
          <i />
          <i />
          <i />
          <span className="visually-hidden">{loading}</span>
        </div>
      )}
    </div>
  );
}
