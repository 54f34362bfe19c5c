import type { ReactNode } from "react";
import { extensionOf, pictureExtensions } from "../../core/media/inspect.ts";
import { EditorIcon } from "../ui/icon.tsx";
import { mediaUrl } from "./addresses.ts";

export const isPicture = (path: string): boolean => pictureExtensions.includes(extensionOf(path));

export function Thumbnail({ path, bytes }: { path: string; bytes?: Uint8Array }): ReactNode {
  return (
    <span className="thumbnail">
      {bytes && isPicture(path) ? (
        <img src={mediaUrl(path, bytes)} alt="" loading="lazy" />
      ) : (
        <EditorIcon name={bytes ? "file-text" : "image-plus"} />
      )}
    </span>
  );
}
