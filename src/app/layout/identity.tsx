import type { ReactNode } from "react";
import { useSite } from "../../engine/contexts.ts";
import { Link, NewTabLink } from "../../ui/link.tsx";
import { Picture } from "../../ui/picture.tsx";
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

export function SocialLinks(): ReactNode {
  const { social } = useSite();
  return (
    social.length > 0 && (
      <ul className="inline-list">
        {social.map(({ label, link }, index) => (
          <li key={index}>
            <NewTabLink href={link}>{label}</NewTabLink>
          </li>
        ))}
      </ul>
    )
  );
}
