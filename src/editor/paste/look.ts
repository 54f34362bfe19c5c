// How an element of a paste looks. The browser cannot say: it drops Word's own properties, and the paste is in no page.
import type { Level } from "../../model/content/raised-figures.ts";
import type { PastedFormatting } from "./pasted.ts";

export type Style = Record<string, string | undefined>;

function parseStyle(declarations: string): Style {
  const pairs = [...declarations.toLowerCase().matchAll(/([\w-]+)\s*:([^;]*)/g)];
  return Object.fromEntries(
    pairs.map(([, name, value = ""]) => [name, value.replace("!important", "").trim()]),
  );
}

/** Gives each element's own style. Word and Excel write rules for a tag, a class or both, and no others. */
export function stylesIn(page: Document): (element: Element) => Style {
  const sheet = [...page.querySelectorAll("style")].map(({ textContent }) => textContent).join("");
  const rules = new Map<string, Style>();
  for (const rule of sheet.replace(/<!--|-->|\/\*[^]*?\*\//g, "").split("}")) {
    const [selectors = "", declarations = ""] = rule.split("{");
    for (const selector of selectors.toLowerCase().split(","))
      rules.set(selector.trim(), { ...rules.get(selector.trim()), ...parseStyle(declarations) });
  }
  return (element) => {
    const [tag, classes] = [
      element.localName,
      [...element.classList].map((name) => `.${name.toLowerCase()}`),
    ];
    const selectors = [tag, ...classes, ...classes.map((name) => tag + name)];
    const own = parseStyle(element.getAttribute("style") ?? "");
    return Object.assign({}, ...selectors.map((selector) => rules.get(selector)), own);
  };
}

export interface Look {
  marks: PastedFormatting;
  font: string;
  level?: Level;
  link?: string;
  isUnderlined?: boolean;
  keepsLineBreaks?: boolean;
}

function levelOf(element: Element, style: Style): Level | undefined {
  const shift = parseFloat(style["mso-text-raise"] ?? "");
  const position = style["vertical-align"] ?? style["font-variant-position"];
  if (element.matches("sup, .Superscript") || position === "super" || shift >= 2) return "raised";
  return element.matches("sub, .Subscript") || position === "sub" || shift <= -2 ? "lowered" : undefined;
}

/** Word's links within a document lead nowhere here. */
const linkOf = (element: Element): string | undefined =>
  element.getAttribute("data-link") ??
  (element.matches("a:not([href^='#'], [href^='file:'])")
    ? (element.getAttribute("href") ?? undefined)
    : undefined);

export function lookOf(element: Element, style: Style, outer: Look): Look {
  const [weight, slant, spacing] = [style["font-weight"], style["font-style"], style["white-space"]];
  const lines = `${style["text-decoration"]} ${style["text-decoration-line"]}`;
  const font = style["font-family"] ?? element.getAttribute("face")?.toLowerCase();
  return {
    marks: {
      // Google Docs puts all that is copied into a b that is not bold.
      strong: weight ? /^(bold|[6-9]00)/.test(weight) : outer.marks.strong || element.matches("b, strong"),
      emphasis: slant ? slant !== "normal" : outer.marks.emphasis || element.matches("i, em"),
      delete: outer.marks.delete || lines.includes("line-through") || element.matches("s, strike"),
      inlineCode: outer.marks.inlineCode || element.matches("code"),
    },
    font:
      font
        ?.replace(/,.*|["']/gs, "")
        .replace(/_\w+$/, "")
        .trim() ?? outer.font,
    level: levelOf(element, style) ?? outer.level,
    link: linkOf(element) ?? outer.link,
    isUnderlined: outer.isUnderlined || lines.includes("underline") || element.matches("u"),
    keepsLineBreaks: spacing ? spacing.startsWith("pre") : outer.keepsLineBreaks || element.matches("pre"),
  };
}

const isTracked = (element: Element, names: RegExp): boolean =>
  names.test(element.getAttribute("class") ?? "");

export const isInsertion = (element: Element): boolean =>
  element.matches("ins") || isTracked(element, /msoIns|TrackChange\w*Insert/i);

export const trackedRemark = "Tracked changes were taken as accepted.";

/** What to say about an element that is not part of the text, if it is one. */
export function reasonToLeaveOut(element: Element, style: Style): string | undefined {
  if (element.matches("del") || isTracked(element, /mso(Del|MoveFrom)|TrackChange\w*Delet/i))
    return trackedRemark;
  if (element.matches(".MsoCommentReference, .msocomanchor") || style["mso-element"]?.startsWith("comment"))
    return "Comments were left out.";
  const isHidden = style.display === "none" || style.visibility === "hidden" || style["mso-hide"] === "all";
  return isHidden || element.hasAttribute("hidden") ? "Hidden text was left out." : undefined;
}
