import type { ReactNode } from "react";
import { useSite } from "../../engine/contexts.ts";
import { Link, NewTabLink } from "../../ui/link.tsx";
import { Picture } from "../../ui/picture.tsx";
import type { Action } from "../../model/content/content.generated.ts";
import type { Resolved } from "../../model/content/fields.ts";
import "./identity.css";

/** From this many letters on, the name is set smaller. */
const longName = 21;

export function Brand({ isOnDark }: { isOnDark?: boolean }): ReactNode {
  const { name, logo, home } = useSite();
  const { alt, showsName, onDark } = logo;
  const src = (isOnDark && onDark) || logo.src;
  const isWide = src.width > src.height * 2;
  return (
    <Link
      href={home}
      className={isOnDark && !onDark && (showsName || isWide) ? "brand on-white" : "brand"}
      data-logo={showsName ? "alone" : isWide ? "wide" : undefined}
      data-long={name.length >= longName || undefined}
    >
      <Picture
        src={src}
        alt={showsName ? alt || name : alt}
        shownAt={showsName || isWide ? 240 : 48}
        isEager={!isOnDark}
      />
      {!showsName && <span>{name}</span>}
    </Link>
  );
}

interface LinkListProps {
  links: Resolved<Action>[];
  className?: string;
  Anchor?: typeof Link;
}

export function LinkList({ links, className = "inline-list", Anchor = Link }: LinkListProps): ReactNode {
  return (
    links.length > 0 && (
      <ul className={className}>
        {links.map(({ label, link }, index) => (
          <li key={index}>
            <Anchor href={link}>{label}</Anchor>
          </li>
        ))}
      </ul>
    )
  );
}

export const SocialLinks = (): ReactNode => <LinkList links={useSite().social} Anchor={NewTabLink} />;
