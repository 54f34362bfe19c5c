import type { MouseEvent, ReactNode } from "react";
import { Boundary } from "../../engine/boundary.tsx";
import { useSite } from "../../engine/contexts.ts";
import { elementIds } from "../../model/site/element-ids.ts";
import { fillGaps, telephoneHref } from "../../model/content/wording.ts";
import { EmailLink, PhoneLink } from "../../ui/contact.tsx";
import { Icon } from "../../ui/icon.tsx";
import { QuotationCount } from "../../ui/lab/quotation-count.tsx";
import { Link } from "../../ui/link.tsx";
import { OpenNow } from "../../ui/opening-hours.tsx";
import { Brand, SocialLinks } from "./identity.tsx";
import { LanguageLinks } from "./language-links.tsx";
import { CompactMenu, DesktopMenu } from "./menu.tsx";
import { SearchDialog } from "./search-dialog.tsx";
import { useHeaderLayout } from "./use-header-layout.ts";
import "./header.css";

/** A longer address has no room beside the phone number on a phone. */
const longestEmail = 24;

function ContactBar(): ReactNode {
  const { contact, labels } = useSite();
  return (
    <div className="top-bar dark">
      <div className="frame-row">
        <ul className="inline-list">
          <li>
            <Icon icon="phone" />
            <PhoneLink />
          </li>
          <li className="top-address">
            <Icon icon="map-pin" />
            {contact.shortAddress}
          </li>
          <li>
            <Icon icon="mail" />
            {contact.email.length > longestEmail ? (
              <a href={`mailto:${contact.email}`}>
                <span className="on-desktop">{contact.email}</span>
                <span className="in-brief">{labels.contact.email}</span>
              </a>
            ) : (
              <EmailLink />
            )}
          </li>
        </ul>
        <OpenNow />
        <SocialLinks />
        <LanguageLinks />
      </div>
    </div>
  );
}

export function Header(): ReactNode {
  const { contact, labels, navigation } = useSite();
  function skipToContent(event: MouseEvent): void {
    event.preventDefault();
    document.getElementById(elementIds.main)?.focus();
  }
  return (
    <header ref={useHeaderLayout()} className="site-header">
      <a className="skip-link button" href={`#${elementIds.main}`} onClick={skipToContent}>
        {labels.header.skip}
      </a>
      <Boundary>
        <ContactBar />
      </Boundary>
      <div className="main-bar">
        <div className="frame-row">
          <Brand />
          <DesktopMenu />
          <div className="header-tools">
            <Boundary>
              <QuotationCount />
            </Boundary>
            <Boundary>
              <SearchDialog />
            </Boundary>
            <a
              className="icon-button phone-link"
              href={telephoneHref(contact.phone)}
              aria-label={fillGaps(labels.header.call, { phone: contact.phone })}
            >
              <Icon icon="phone" />
            </a>
            <Link href={navigation.inquiry.link} className="button header-inquiry">
              {navigation.inquiry.label}
            </Link>
            <CompactMenu />
          </div>
        </div>
      </div>
    </header>
  );
}

/** Stands in for a header that failed. The footer still leads everywhere. */
export function PlainHeader(): ReactNode {
  return (
    <header className="main-bar">
      <div className="frame-row">
        <Brand />
      </div>
    </header>
  );
}
