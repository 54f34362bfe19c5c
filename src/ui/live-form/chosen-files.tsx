import { type ReactNode, useEffect, useRef } from "react";
import { useSite } from "../../engine/contexts.ts";
import { fillGaps } from "../../model/content/wording.ts";
import { IconButton } from "../icon.tsx";
import { heldFiles } from "./state.ts";
import type { LiveForm } from "./use-form.ts";

/** Stands under a file field. */
export function ChosenFiles({ field, live }: { field: string; live: LiveForm }): ReactNode {
  const { removeFile } = useSite().inquiry;
  const ref = useRef<HTMLDivElement>(null);
  const files = live.files.get(field);
  const held = heldFiles(field, live);
  const input = (): HTMLInputElement | null | undefined => ref.current?.parentElement?.querySelector("input");
  useEffect(() => {
    if (!files?.length) return void Object.assign(input() ?? {}, { value: "" });
    // React cannot control a file field, which names its files too.
    const transfer = new DataTransfer();
    for (const file of files) transfer.items.add(file);
    Object.assign(input() ?? {}, { files: transfer.files });
  }, [files]);
  function remove(file: File | string): void {
    input()?.focus();
    live.removeFile(field, file);
  }
  return (
    <div ref={ref}>
      {held.length > 0 && (
        <ul className="chosen-files" data-once="">
          {held.map((file, index) => {
            const name = file instanceof File ? file.name : file;
            return (
              <li key={`${index} ${name}`}>
                <span className={file === name ? "lost" : undefined}>{name}</span>
                {file === name && <input type="hidden" name={field} value={name} />}
                <IconButton
                  icon="x"
                  label={fillGaps(removeFile, { name })}
                  disabled={live.status === "sending"}
                  onClick={() => remove(file)}
                />
              </li>
            );
          })}
        </ul>
      )}
    </div>
  );
}
