import type { MouseEvent, ReactNode } from "react";
import { useSite } from "../../engine/contexts.ts";
import { elementIds } from "../../model/site/element-ids.ts";
import { fillGaps } from "../../model/content/wording.ts";
import { ContactList } from "../../ui/contact.tsx";
import { Icon } from "../../ui/icon.tsx";
import { OpeningHours } from "../../ui/opening-hours.tsx";
import { useBrowserValue } from "../../ui/use-browser-value.ts";
import { focusHeading } from "../navigation/focus.ts";
import { scrollToTop } from "../navigation/scrolling.ts";
import { Brand, LinkList, SocialLinks } from "./identity.tsx";

import "./footer.css";

function Copyright(): ReactNode {
  // A build has no year, so that it gives the same bytes whenever it runs.
  const year = useBrowserValue(() => String(new Date().getFullYear()), "");
  const { labels, name } = useSite();
  return <p>{fillGaps(labels.footer.copyright, { year, name })}</p>;
}

export function Footer({ children }: { children?: ReactNode }): ReactNode {
  const { description, navigation, labels, timing } = useSite();
  function backToTop(event: MouseEvent): void {
    event.preventDefault();
    scrollToTop(timing.scrollToTopMs);
    focusHeading();
  }
  return (
    <footer className="site-footer dark">
      <div className="footer-columns wrapping-row">
        <div className="footer-about">
          <Brand isOnDark />
          <p>{description}</p>
          <SocialLinks />
        </div>
        {navigation.footer.map(({ title, links }, index) => (
          <div key={index}>
            <h2>{title}</h2>
            <LinkList links={links} className="bare-list" />
          </div>
        ))}
        <div className="footer-wide">
          <h2>{labels.footer.contact}</h2>
          <ContactList />
        </div>
        <div className="footer-wide">
          <h2>{labels.hours.title}</h2>
          <OpeningHours />
        </div>
      </div>
      {children}
      <div className="frame-row footer-end">
        <Copyright />
        <LinkList links={navigation.legal} />
        <a href={`#${elementIds.root}`} className="text-link" onClick={backToTop}>
          {labels.footer.backToTop}
          <Icon icon="arrow-up" />
        </a>
      </div>
    </footer>
  );
}
