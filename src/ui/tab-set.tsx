import { atom, useAtom } from "jotai";
import { type KeyboardEvent, type MouseEvent, type ReactNode, useLayoutEffect, useRef } from "react";
import { rewriteAddress } from "../client/history.ts";
import { Aliases } from "./aliases.tsx";
import "./tab-set.css";

/** The selected tab of each tab set in the page, by their ids. History saves and restores it. */
export const selectedTabsAtom = atom<Record<string, string>>({});

interface Tab {
  id: string;
  label: string;
  content: ReactNode;
}

export const tabIdOf = (panelId: string): string => `${panelId}_tab`;

/** Makes the address name a tab, or the innermost one that the visitor has chosen inside it. */
export function showInAddress(panelId: string, selection: Record<string, string>): void {
  const chosenInside = Object.values(selection).find(
    (id) => document.getElementById(id)?.parentElement?.closest(".tab-panel")?.id === panelId,
  );
  if (chosenInside) showInAddress(chosenInside, selection);
  else rewriteAddress(`#${panelId}`);
}

interface PanelProps {
  tab: Tab;
  setId: string;
  isSelected: boolean;
  onFound(): void;
}

function Panel({ tab, setId, isSelected, onFound }: PanelProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const panel = ref.current;
    // Not in the HTML, where every panel shows without scripts. React would also write a plain "hidden".
    if (isSelected) return panel?.removeAttribute("hidden");
    panel?.setAttribute("hidden", "until-found");
    panel?.addEventListener("beforematch", onFound);
    return () => panel?.removeEventListener("beforematch", onFound);
  });
  return (
    <div
      ref={ref}
      id={tab.id}
      className="tab-panel"
      role="tabpanel"
      aria-labelledby={tabIdOf(tab.id)}
      data-tab-set={setId}
      tabIndex={isSelected ? 0 : undefined}
    >
      <Aliases of={tab.id} />
      {tab.content}
    </div>
  );
}

interface Props {
  id: string;
  label?: string;
  variant: string;
  tabs: Tab[];
}

/** Each tab is a link to its panel, so it has an address and works before the scripts arrive. */
export function TabSet({ id, label, variant, tabs }: Props): ReactNode {
  const [selection, setSelection] = useAtom(selectedTabsAtom);
  const selected = Math.max(
    0,
    tabs.findIndex((tab) => tab.id === selection[id]),
  );

  function select(tab: Tab): void {
    // The latest choice comes first, for showInAddress.
    setSelection(({ [id]: _before, ...others }) => ({ [id]: tab.id, ...others }));
    showInAddress(tab.id, selection);
  }

  function onClick(event: MouseEvent, tab: Tab): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    select(tab);
  }

  function onKeyDown(event: KeyboardEvent, at: number): void {
    const moves: Record<string, number> = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      Home: 0,
      End: -1,
      " ": at,
    };
    if (variant === "radio") Object.assign(moves, { ArrowUp: at - 1, ArrowDown: at + 1 });
    const move = event.altKey || event.metaKey ? undefined : moves[event.key];
    const tab = move === undefined ? undefined : tabs.at(move % tabs.length);
    if (!tab) return;
    event.preventDefault();
    select(tab);
    document.getElementById(tabIdOf(tab.id))?.focus();
  }

  return (
    <div className="tab-set" data-variant={variant}>
      <div className="tab-list wrapping-row" role="tablist" aria-label={label}>
        {tabs.map((tab, at) => (
          <a
            key={tab.id}
            id={tabIdOf(tab.id)}
            href={`#${tab.id}`}
            role="tab"
            aria-selected={at === selected}
            aria-controls={tab.id}
            // Only once scripts run do the arrow keys reach the other tabs.
            ref={(link) => link?.setAttribute("tabindex", at === selected ? "0" : "-1")}
            onClick={(event) => onClick(event, tab)}
            onKeyDown={(event) => onKeyDown(event, at)}
          >
            {tab.label}
          </a>
        ))}
      </div>
      <div className="tab-panels">
        {tabs.map((tab, at) => (
          <Panel key={tab.id} tab={tab} setId={id} isSelected={at === selected} onFound={() => select(tab)} />
        ))}
      </div>
    </div>
  );
}
