import { type ReactNode, useState } from "react";
import { useLabels } from "../engine/contexts.ts";
import type { PictureData } from "../model/content/fields.ts";
import type { InterfaceIcon } from "../model/site/page-data.ts";
import { Icon } from "./icon.tsx";
import { NewTabLink } from "./link.tsx";
import { Picture } from "./picture.tsx";
import "./on-request.css";

interface Props {
  /** What the children show, for a visitor without scripts or when they fail. */
  url: string;
  icon: InterfaceIcon;
  label: string;
  notice?: string;
  picture?: PictureData;
  children: ReactNode;
}

// The button that had the focus is gone.
const focusContent = (frame: HTMLElement | null): void =>
  frame?.querySelector<HTMLElement>("iframe, video")?.focus();

/** Holds back a map or a video, so that no other host hears of the visitor until they ask. */
export function OnRequest({ url, icon, label, notice, picture, children }: Props): ReactNode {
  const [isShown, setIsShown] = useState(false);
  const { openElsewhere } = useLabels().common;
  if (isShown)
    return (
      <>
        <div key="shown" className="on-request" ref={focusContent}>
          {children}
        </div>
        {/* A page cannot tell whether another host's frame has failed. */}
        <p className="on-request-link">
          <NewTabLink href={url}>{openElsewhere}</NewTabLink>
        </p>
      </>
    );
  return (
    <div className="on-request">
      {picture && <Picture src={picture} />}
      <div className="card">
        <button type="button" className="button needs-script" onClick={() => setIsShown(true)}>
          <Icon icon={icon} />
          {label}
        </button>
        <a className="button without-script" href={url}>
          {label}
        </a>
        {notice && <p className="fine-print">{notice}</p>}
      </div>
    </div>
  );
}

export function InlineFrame({ url, title }: { url: string; title: string }): ReactNode {
  return (
    <iframe
      src={url}
      title={title}
      allow="fullscreen; picture-in-picture"
      referrerPolicy="strict-origin-when-cross-origin"
      sandbox="allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox allow-presentation"
    />
  );
}
