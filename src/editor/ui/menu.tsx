import type { ReactNode } from "react";
import { Button, EditorIcon } from "./icon.tsx";

export type MenuItem = [label: string, icon: string, use: () => unknown];

type Props = { label: string; items: (MenuItem | false)[]; icon?: string };

/** A few actions behind one button. An item that is `false` does not apply now. */
export function Menu({ label, items, icon: sign = "ellipsis" }: Props): ReactNode {
  function close(menu: HTMLDetailsElement | null): void {
    menu?.removeAttribute("open");
    menu?.querySelector("summary")?.focus();
  }
  return (
    <details
      className="menu"
      onBlur={({ currentTarget, relatedTarget }) =>
        currentTarget.contains(relatedTarget) || currentTarget.removeAttribute("open")
      }
      onKeyDown={({ key, currentTarget }) => key === "Escape" && close(currentTarget)}
      onToggle={({ currentTarget }) =>
        currentTarget.open && currentTarget.lastElementChild?.scrollIntoView({ block: "nearest" })
      }
    >
      <summary className="icon-button" aria-label={label} title={label}>
        <EditorIcon name={sign} />
      </summary>
      {/* Safari gives a pressed button no focus, so the menu would close before the click. */}
      <div onMouseDown={(event) => event.preventDefault()}>
        {items
          .filter((item) => item !== false)
          .map(([words, icon, use]) => (
            <Button
              key={words}
              icon={icon}
              onClick={({ currentTarget }) => {
                close(currentTarget.closest("details"));
                use();
              }}
            >
              {words}
            </Button>
          ))}
      </div>
    </details>
  );
}
