import { type ComponentProps, createElement, type ReactNode } from "react";
import { useSite } from "../engine/contexts.ts";
import type { IconShape } from "../model/content/fields.ts";
import type { InterfaceIcon } from "../model/site/page-data.ts";

/** One of the engine's icons by its name, or one that content chose. Always decoration. */
export function Icon({ icon }: { icon: InterfaceIcon | IconShape }): ReactNode {
  const { icons } = useSite();
  const shape = typeof icon === "string" ? icons[icon] : icon;
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      {shape?.map(([tag, attributes], key) => createElement(tag, { ...attributes, key }))}
    </svg>
  );
}

export function IconBadge({ icon }: { icon?: InterfaceIcon | IconShape }): ReactNode {
  return (
    icon && (
      <span className="icon-badge">
        <Icon icon={icon} />
      </span>
    )
  );
}

interface IconButtonProps extends ComponentProps<"button"> {
  icon: InterfaceIcon;
  label: string;
}

export function IconButton({ icon, label, ...props }: IconButtonProps): ReactNode {
  return (
    <button type="button" className="icon-button" aria-label={label} {...props}>
      <Icon icon={icon} />
    </button>
  );
}

export function CloseButton({ onClick }: { onClick(): void }): ReactNode {
  return <IconButton icon="x" label={useSite().labels.common.close} onClick={onClick} />;
}
