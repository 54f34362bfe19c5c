import { type ComponentProps, createElement, type ReactNode } from "react";
import { icons } from "../setup.ts";

export function EditorIcon({ name }: { name: string }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      {icons.get(name)?.map(([tag, attributes], key) => createElement(tag, { ...attributes, key }))}
    </svg>
  );
}

type Props = ComponentProps<"button"> & { icon?: string };

export function Button({ icon, children, ...props }: Props): ReactNode {
  return (
    <button type="button" className="button" {...props}>
      {icon && <EditorIcon name={icon} />}
      <span>{children}</span>
    </button>
  );
}

export function ToolButton({ icon = "", label, ...props }: Props & { label: string }): ReactNode {
  return (
    <button type="button" className="icon-button" aria-label={label} title={label} {...props}>
      <EditorIcon name={icon} />
    </button>
  );
}
