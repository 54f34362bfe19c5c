import { limits } from "../limits.ts";
import { formatNumber, quote } from "../problems/phrasing.ts";
import type { SourcePosition } from "../problems/problems.ts";
import type { Scope } from "./context.ts";

export const isOutOfRoom = ({ room }: Scope): boolean => room.values < 0 || room.characters < 0;

/** Whether a tab may show a page. A circle is reported once, though it is met from every page in it. */
export function mayEmbed(route: string, place: SourcePosition, scope: Scope): boolean {
  const { routes, room, context } = scope;
  if (context.unembeddable.has(route)) return false;
  if (routes.length > limits.embedDepth) room.values = -1;
  if (!routes.includes(route)) return true;
  const circle = routes.slice(routes.indexOf(route));
  for (const each of circle) context.unembeddable.add(each);
  const way = circle.length > 1 ? `: ${[...circle, route].join(" shows ")}` : "";
  const message = `The page ${quote(route)} would be shown inside itself without end${way}.`;
  const hint = 'Show another page in this tab, or give the tab its own "blocks".';
  const inForm = { formHint: "Show another page in this tab, or give the tab blocks of its own." };
  context.problems.error(place, message, hint, inForm);
  return false;
}

/** Runs after each embed, and reports the outermost page at the tab that took it past a limit. */
export function reportTooLarge(place: SourcePosition, { routes, context, shownFiles }: Scope): void {
  const route = routes.at(-1) ?? "";
  const isKnown = context.unembeddable.has(route);
  context.unembeddable.add(route);
  shownFiles.add("");
  if (routes.length > 1 || isKnown) return;
  const hint =
    `Link to some pages instead of showing them in tabs. The limits are ${limits.embedDepth} pages deep, ` +
    `${formatNumber(limits.valuesPerPage)} values and ${formatNumber(limits.charactersPerPage)} characters.`;
  context.problems.error(place, "With all that its tabs show, this page is too large.", hint);
}
