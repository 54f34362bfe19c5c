import { type ReactNode, useRef } from "react";
import { tellOf } from "../ui/dialogs.tsx";
import { Button } from "../ui/icon.tsx";

interface Props {
  accept?: string;
  onFile(file: File): Promise<void>;
  children: string;
}

export function UploadButton({ accept, onFile, children }: Props): ReactNode {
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
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) onFile(file).catch(tellOf);
          target.value = "";
        }}
      />
    </>
  );
}
