import { useStore } from "jotai";
import { type ReactNode, useEffect, useRef } from "react";
import { openLayer } from "../../client/history.ts";
import { usePage, useSite } from "../../engine/contexts.ts";
import { Icon } from "../../ui/icon.tsx";
import { Actions, Link } from "../../ui/link.tsx";
import { onNavigation } from "../navigation/visit.ts";
import { SocialLinks } from "./identity.tsx";
import "./menu.css";

interface DropdownProps {
  summary: ReactNode;
  className: string;
  /** Whether it covers the page, so that Back should close it. */
  isLayer?: boolean;
  children: ReactNode;
}

/** A details element that closes as a menu should: on Escape, when attention moves elsewhere, and on navigation. */
function Dropdown({ summary, className, isLayer, children }: DropdownProps): ReactNode {
  const ref = useRef<HTMLDetailsElement>(null);
  const store = useStore();
  useEffect(() => {
    const details = ref.current;
    if (!details) return undefined;
    function close(): void {
      if (!details?.open) return;
      const { activeElement, body } = document;
      // Unless the visitor has put the focus elsewhere, it would be lost with the list.
      if (activeElement === body || details.contains(activeElement))
        details.querySelector("summary")?.focus({ preventScroll: true });
      details.open = false;
    }
    const listening = new AbortController();
    function onAttention({ target, isTrusted }: Event): void {
      // An untrusted click repeats a press from before the scripts came, and may be older than this menu.
      if (isTrusted && target instanceof Element && !details?.contains(target)) close();
    }
    function onKeyDown({ key }: KeyboardEvent): void {
      if (key === "Escape") close();
    }
    let leaveLayer: (() => void) | undefined;
    function onToggle(): void {
      leaveLayer?.();
      leaveLayer = isLayer && details?.open ? openLayer(close) : undefined;
    }
    // It may have been opened before the scripts came.
    onToggle();
    const { signal } = listening;
    details.addEventListener("toggle", onToggle, { signal });
    addEventListener("click", onAttention, { signal });
    // Not on focus: a press would close this list before its click lands on what then moves into its place.
    addEventListener("keyup", onAttention, { signal });
    addEventListener("keydown", onKeyDown, { signal });
    signal.addEventListener("abort", onNavigation(store, close));
    return () => listening.abort();
  }, [store, isLayer]);
  return (
    <details ref={ref} className={className} suppressHydrationWarning>
      {summary}
      {children}
    </details>
  );
}

function MenuItems(): ReactNode {
  const { menu } = useSite().navigation;
  const { route, breadcrumbs } = usePage();
  const isAbove = (link: string): boolean => breadcrumbs.slice(1).some((crumb) => crumb.link === link);
  const item = (label: string, link: string, key: number): ReactNode => (
    <li key={key}>
      <Link href={link} aria-current={link === route ? "page" : isAbove(link) || undefined}>
        {label}
      </Link>
    </li>
  );
  return (
    <ul className="menu-items bare-list">
      {menu.map(({ label, link, items = [] }, index) => {
        if (link) return item(label, link, index);
        const holdsPage = items.some((each) => each.link === route || isAbove(each.link));
        return (
          <li key={index}>
            <Dropdown
              className="submenu"
              summary={
                <summary aria-current={holdsPage || undefined}>
                  {label}
                  <Icon icon="chevron-down" />
                </summary>
              }
            >
              <ul className="bare-list">{items.map((each, at) => item(each.label, each.link, at))}</ul>
            </Dropdown>
          </li>
        );
      })}
    </ul>
  );
}

/** Both layouts are in every page, and CSS shows the one that fits the window. */
export function DesktopMenu(): ReactNode {
  return (
    <nav className="desktop-menu" aria-label={useSite().labels.header.mainMenu}>
      <MenuItems />
    </nav>
  );
}

export function CompactMenu(): ReactNode {
  const { labels, navigation, contact } = useSite();
  const { menu } = labels.header;
  const summary = (
    <summary className="icon-button">
      <Icon icon="menu" />
      <Icon icon="x" />
      <span className="visually-hidden">{menu}</span>
    </summary>
  );
  return (
    <Dropdown className="compact-menu" summary={summary} isLayer>
      <nav aria-label={menu}>
        <MenuItems />
        <Actions actions={[navigation.inquiry]} />
        <div className="menu-foot wrapping-row side-text">
          {contact.shortAddress}
          <SocialLinks />
        </div>
      </nav>
    </Dropdown>
  );
}
