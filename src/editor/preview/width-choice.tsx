import { type ReactNode, useState } from "react";
import { ToolButton } from "../ui/icon.tsx";

const screens = [
  { label: "Phone width", icon: "smartphone", width: 390 },
  { label: "Desktop width", icon: "monitor", width: 1280 },
] as const;

/** The width that pages are shown at, and the buttons that choose it. */
export function useWidthChoice(): [width: number, buttons: ReactNode] {
  const [chosen, setChosen] = useState<number>(screens[innerWidth < 1000 ? 0 : 1].width);
  const buttons = screens.map(({ width, ...button }) => (
    <ToolButton key={width} {...button} aria-pressed={width === chosen} onClick={() => setChosen(width)} />
  ));
  return [chosen, buttons];
}
