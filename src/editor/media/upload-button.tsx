import { type ReactNode, useRef } from "react";
import { tellOf } from "../ui/dialogs.tsx";
import { Button } from "../ui/icon.tsx";

interface Props {
  accept?: string;
  multiple?: boolean;
  /** With `multiple`, it is given all that were chosen. */
  onFile(...files: [File, ...File[]]): Promise<void>;
  children: string;
}

export function UploadButton({ accept, multiple, onFile, children }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon="upload" onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        onChange={({ target }) => {
          const [file, ...more] = target.files ?? [];
          if (file) onFile(file, ...more).catch(tellOf);
          target.value = "";
        }}
      />
    </>
  );
}
