// What stood before an item of a list. A number is a figure too: "see step 3" must still be true after a paste.
import type { Style } from "./look.ts";
import { bullet } from "./pasted.ts";

/** Word writes the marker as text. Its hollow bullet is the letter o. */
export function markerFrom(written: string): number | string {
  const text = written.trim();
  if (/^\d{1,9}[.)]?$/.test(text)) return parseInt(text, 10);
  return text.length > 1 || /^[a-np-zA-Z]$/.test(text) ? text : bullet;
}

const romanFigures = Object.entries({ c: 100, xc: 90, l: 50, xl: 40, x: 10, ix: 9, v: 5, iv: 4, i: 1 });

function inRoman(number: number): string {
  const [letters, value = 0] = romanFigures.find(([, each]) => each <= number) ?? [];
  return letters && number < 400 ? letters + inRoman(number - value) : letters ? String(number) : "";
}

const inLetters = (number: number): string =>
  number > 0 && number < 1000
    ? inLetters(Math.floor((number - 1) / 26)) + String.fromCharCode(97 + ((number - 1) % 26))
    : "";

const stylesByType: Record<string, string> = {
  a: "lower-alpha",
  A: "upper-alpha",
  i: "lower-roman",
  I: "upper-roman",
};

/** Returns a function that gives each item of an HTML list its marker in turn. */
export function markersOf(list: Element, listStyle: Style): (item: Element, style: Style) => number | string {
  const step = list.hasAttribute("reversed") ? -1 : 1;
  let next = parseInt(list.getAttribute("start") ?? String(step > 0 ? 1 : list.children.length), 10);
  return (item, style) => {
    const number = parseInt(item.getAttribute("value") ?? String(next), 10);
    next = number + step;
    if (list.localName !== "ol" || Number.isNaN(number)) return bullet;
    const type =
      style["list-style-type"] ??
      listStyle["list-style-type"] ??
      stylesByType[list.getAttribute("type") ?? ""] ??
      "";
    const figure = type.endsWith("roman")
      ? inRoman(number)
      : /alpha|latin/.test(type)
        ? inLetters(number)
        : String(number);
    // Word Online gives the marker's pattern, as in "%1)".
    const pattern = /^[^%]*%\d[^%]*$/.exec(item.getAttribute("data-leveltext") ?? "")?.[0] ?? "%1.";
    return markerFrom(pattern.replace(/%\d/, type.startsWith("upper") ? figure.toUpperCase() : figure));
  };
}
