import type { MouseEvent, ReactNode } from "react";
import { change, useFiles } from "../state/work.ts";
import { Button } from "../ui/icon.tsx";
import { mediaUrl } from "./addresses.ts";
import { type CropChoice, framingOf, withFraming } from "../../core/edit/media.ts";
import { definitions } from "../setup.ts";
import { valueAt } from "../../model/content/json.ts";

/** How a photograph is cropped, wherever it is shown. */
export function FocalPoint({ path, bytes }: { path: string; bytes: Uint8Array }): ReactNode {
  const entry = framingOf(path, useFiles(), definitions);
  const isWhole = valueAt(entry.value, "whole") === true;
  const hasPoint = valueAt(entry.value, "focus") !== undefined;
  const at = (axis: string): number => Number(valueAt(entry.value, "focus", axis) ?? 50);
  const point = { x: at("x"), y: at("y") };

  const frame = (framing?: CropChoice): void =>
    change((files) => withFraming(files, path, framing, definitions), path);

  function onClick({ currentTarget, clientX, clientY }: MouseEvent): void {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    frame({
      focus: {
        x: Math.round(((clientX - left) / width) * 100),
        y: Math.round(((clientY - top) / height) * 100),
      },
    });
  }

  const slider = (axis: "x" | "y", label: string): ReactNode => (
    <label>
      {label}
      <input
        type="range"
        value={point[axis]}
        onChange={({ target }) => frame({ focus: { ...point, [axis]: target.valueAsNumber } })}
      />
    </label>
  );

  return (
    <details className="fold">
      <summary>Focal point</summary>
      <p className="help">Click what must stay in view where the picture is cropped, such as a face.</p>
      <div className="focal-picture" onClick={onClick}>
        <img src={mediaUrl(path, bytes)} alt="" />
        {hasPoint && <i style={{ left: `${point.x}%`, top: `${point.y}%` }} />}
      </div>
      {slider("x", "From the left")}
      {slider("y", "From the top")}
      <label className="switch">
        <input
          type="checkbox"
          role="switch"
          checked={isWhole}
          onChange={() => frame(isWhole ? undefined : { whole: true })}
        />
        Never crop it
      </label>
      {hasPoint && <Button onClick={() => frame()}>Let the site choose</Button>}
    </details>
  );
}
