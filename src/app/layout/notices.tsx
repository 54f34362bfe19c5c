import type { ReactNode } from "react";
import { useSite } from "../../engine/contexts.ts";
import { isWithin } from "../../model/time/calendar.ts";
import { Icon, IconButton } from "../../ui/icon.tsx";
import { Phrase } from "../../ui/rich-text.tsx";
import "./notices.css";

/** The page has each notice that has not ended. The inline script shows those that are due, and without it the build's day decides. */
export function Notices(): ReactNode {
  const { notices = [], day, labels } = useSite();
  return notices.map((notice, index) => (
    <section
      key={index}
      className="notice"
      aria-label={notices.length > 1 ? `${labels.header.notice} ${index + 1}` : labels.header.notice}
      data-notice={index}
      data-nosnippet=""
      hidden={!isWithin(notice, day)}
    >
      <div className="frame-row">
        <Icon icon="triangle-alert" />
        <p>
          <Phrase text={notice.text} />
        </p>
        <IconButton
          icon="x"
          label={labels.header.dismiss}
          className="icon-button needs-script"
          data-dismisses={index}
        />
      </div>
    </section>
  ));
}
