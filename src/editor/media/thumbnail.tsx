import type { ReactNode } from "react";
import { extensionOf, pictureExtensions } from "../../core/media/inspect.ts";
import { Icon } from "../ui/icon.tsx";
import { addressOf } from "./addresses.ts";

export const isPicture = (path: string): boolean => pictureExtensions.includes(extensionOf(path));

export function Thumbnail({ path, bytes }: { path: string; bytes?: Uint8Array }): ReactNode {
  return (
    <span className="thumbnail">
      {bytes && isPicture(path) ? (
        <img src={addressOf(path, bytes)} alt="" loading="lazy" />
      ) : (
        <Icon name={bytes ? "file-text" : "image-plus"} />
      )}
    </span>
  );
}
