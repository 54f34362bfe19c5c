import type { ComponentProps, ReactNode } from "react";
import { Link } from "wouter";

/** A link that the router follows. The anchor is made here, so that its text passes through the engine's JSX runtime. */
export function RouteLink({ href, onClick, ...props }: ComponentProps<"a"> & { href: string }): ReactNode {
  return (
    <Link href={href} onClick={onClick} asChild>
      <a {...props} />
    </Link>
  );
}
