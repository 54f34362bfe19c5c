import { type ComponentProps, createContext, type ReactNode, useContext } from "react";
import { createElement } from "./jsx-runtime.ts";

// Editors never choose a level. It follows from where a block stands, so embedding cannot break the outline.
const LevelContext = createContext(1);

export function Heading({ below = 0, ...props }: ComponentProps<"h1"> & { below?: number }): ReactNode {
  const level = Math.min(useContext(LevelContext) + below, 6);
  // The page's own heading receives focus when a link opens the page.
  return createElement(`h${level}`, level === 1 ? { tabIndex: -1, ...props } : props);
}

/** Headings in here belong under the one before. With `when` false there is no such heading. */
export function UnderHeading({ when = true, children }: { when?: boolean; children: ReactNode }): ReactNode {
  return <LevelContext value={useContext(LevelContext) + Number(when)}>{children}</LevelContext>;
}
