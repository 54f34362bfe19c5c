import { atom, useAtom } from "jotai";
import { type ReactNode, useEffect } from "react";
import { useLabels } from "../../engine/contexts.ts";
import { Heading } from "../../engine/heading.tsx";
import type { BlockOf } from "../../model/content/fields.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Actions } from "../../ui/link.tsx";
import { Picture } from "../../ui/picture.tsx";
import { Phrase, Subtext } from "../../ui/rich-text.tsx";

type OverlayData = NonNullable<BlockOf<"cards">["cards"][number]["overlay"]>;

/** The id of the card whose overlay is open. */
const openOverlayAtom = atom<string | undefined>(undefined);

export function Overlay({ id, overlay }: { id: string; overlay: OverlayData }): ReactNode {
  const { title, paragraph, points, bgImage, action } = overlay;
  const [openId, setOpenId] = useAtom(openOverlayAtom);
  const close = (): void => setOpenId((open) => (open === id ? undefined : open));
  // Leaving the page closes it.
  useEffect(() => () => setOpenId(undefined), [setOpenId]);
  return (
    <>
      <button
        type="button"
        className="text-link needs-script"
        aria-haspopup="dialog"
        onClick={() => setOpenId(id)}
      >
        {useLabels().common.readMore}
        <span className="visually-hidden">: {title}</span>
        <Icon icon="arrow-right" />
      </button>
      <Dialog isOpen={openId === id} onClose={close} label={title} className="overlay">
        <Picture src={bgImage} className="overlay-picture" />
        <Heading>{title}</Heading>
        <Subtext text={paragraph} />
        <ul className="overlay-points bare-list">
          {points.map((point, index) => (
            <li key={index}>
              <Icon icon="check" />
              <span>
                <Phrase text={point} />
              </span>
            </li>
          ))}
        </ul>
        <Actions actions={action && [action]} />
      </Dialog>
    </>
  );
}
