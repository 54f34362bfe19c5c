import type { ComponentProps, ReactNode } from "react";

/** Lets something wide scroll by itself, also by keyboard, so that the page never does. */
export function SideScroll({ label, ...props }: { label?: string } & ComponentProps<"div">): ReactNode {
  return <div className="side-scroll" role="group" aria-label={label} tabIndex={0} {...props} />;
}
