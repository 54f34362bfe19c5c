import { type ReactNode, useEffect, useRef } from "react";
import { useSite } from "../../engine/contexts.ts";
import { fillGaps } from "../../model/content/wording.ts";
import { IconButton } from "../icon.tsx";

interface Props {
  files: File[];
  /** The file names in the saved draft. */
  names: string[];
  onChange(files: File[]): void;
}

/** Stands under a file field. */
export function ChosenFiles({ files, names, onChange }: Props): ReactNode {
  const { chooseAgain, removeFile } = useSite().inquiry;
  const ref = useRef<HTMLDivElement>(null);
  const input = (): HTMLInputElement | null | undefined => ref.current?.parentElement?.querySelector("input");
  useEffect(() => {
    if (files.length === 0) return void Object.assign(input() ?? {}, { value: "" });
    // React cannot control a file field, which names its files too.
    const held = new DataTransfer();
    for (const file of files) held.items.add(file);
    Object.assign(input() ?? {}, { files: held.files });
  }, [files]);
  function remove(file: File): void {
    input()?.focus();
    onChange(files.filter((other) => other !== file));
  }
  return (
    <div ref={ref}>
      {files.length === 0 && names.length > 0 && (
        <p className="field-error">{fillGaps(chooseAgain, { names: names.join(", ") })}</p>
      )}
      {files.length > 0 && (
        <ul className="chosen-files" data-once="">
          {files.map((file, index) => (
            <li key={`${index} ${file.name}`}>
              <span>{file.name}</span>
              <IconButton
                icon="x"
                label={fillGaps(removeFile, { name: file.name })}
                onClick={() => remove(file)}
              />
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
