// React's JSX runtime with one addition: a text's marks become attributes of the element that shows it.
// So no block has to know of languages or of the editor.
import { createElement as createReactElement, type ElementType, type Key, type ReactElement } from "react";
import * as react from "react/jsx-runtime";
import { hasMarks, splitByMarks, withoutMarks } from "../model/content/marks.ts";

export { Fragment } from "react";

type Props = Record<string, unknown>;

/** The attributes that a screen reader speaks. */
const spokenAttributes = ["alt", "aria-label", "placeholder"];

/** An unmarked run gets a span too, as a text that changes must be its element's only child. */
const inSpans = (child: unknown, index: number): unknown =>
  hasMarks(child)
    ? splitByMarks(child).map(({ words, marks }, run) =>
        react.jsx("span", { ...marks, children: words }, `${index}.${run}`),
      )
    : child;

function holdsMarks(props: Props): boolean {
  for (const name in props) if (hasMarks(props[name])) return true;
  return Array.isArray(props.children) && props.children.some(hasMarks);
}

/** An element that shows one marked text takes its marks. Among other children, such a text gets a span. */
function applyMarks(type: unknown, props: Props): Props {
  const isElement = typeof type === "string";
  if (!isElement && type !== react.Fragment) return props;
  if (!holdsMarks(props)) return props;
  const children = [props.children].flat();
  const result = { ...props };
  const takeMarksOf = (text: string): void => {
    for (const [name, value] of Object.entries(splitByMarks(text)[0]?.marks ?? {})) result[name] ??= value;
  };
  const shown = children.filter((child) => child || child === 0);
  const [only] = shown.length === 1 ? shown : [];
  // An option can hold no span.
  if (isElement && hasMarks(only) && (type === "option" || splitByMarks(only).length < 2)) {
    takeMarksOf(only);
    result.children = withoutMarks(only);
  } else if (children.some(hasMarks)) result.children = children.map(inSpans);
  for (const [name, value] of Object.entries(result)) {
    if (!hasMarks(value)) continue;
    if (spokenAttributes.includes(name)) takeMarksOf(value);
    result[name] = withoutMarks(value);
  }
  return result;
}

export const jsx = (type: ElementType, props: Props, key?: Key): ReactElement =>
  react.jsx(type, applyMarks(type, props), key);

export const jsxs = (type: ElementType, props: Props, key?: Key): ReactElement =>
  react.jsxs(type, applyMarks(type, props), key);

/** For a tag that is only known at run time. The compiler also calls it where a key follows a spread. */
export function createElement(type: string, props: object | null, ...children: unknown[]): ReactElement {
  const given = children.length > 0 ? { children: children.length > 1 ? children : children[0] } : {};
  return createReactElement(type, applyMarks(type, { ...props, ...given }));
}
