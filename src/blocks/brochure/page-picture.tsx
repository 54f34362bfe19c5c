import { type MouseEvent, type ReactNode, useState } from "react";
import { useLabels } from "../../engine/contexts.ts";
import type { BlockOf } from "../../model/content/fields.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Link } from "../../ui/link.tsx";
import { Picture } from "../../ui/picture.tsx";
import { SideScroll } from "../../ui/side-scroll.tsx";

type Page = BlockOf<"brochure">["pages"][number];

/** A page of a brochure, which opens large enough to read. Without scripts, the link leads to the picture itself. */
export function PagePicture({ title, image }: Pick<Page, "title" | "image">): ReactNode {
  const { enlarge } = useLabels().common;
  const [isOpen, setIsOpen] = useState(false);
  function open(event: MouseEvent): void {
    event.preventDefault();
    setIsOpen(true);
  }
  return (
    <>
      <Link href={image.src.src} className="brochure-page" aria-haspopup="dialog" onClick={open}>
        <Picture {...image} shownAt={400} />
        <span className="button">
          <Icon icon="search" />
          {enlarge}
        </span>
      </Link>
      <Dialog isOpen={isOpen} onClose={() => setIsOpen(false)} label={title} className="enlarged">
        {isOpen && (
          <SideScroll label={title}>
            <Picture {...image} shownAt={1200} />
          </SideScroll>
        )}
      </Dialog>
    </>
  );
}
