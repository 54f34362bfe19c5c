// Reads the HTML of a paste into lines and tables.
import { gridOf } from "./grid.ts";
import {
  isInsertion,
  type Look,
  lookOf,
  reasonToLeaveOut,
  type Style,
  stylesIn,
  trackedRemark,
} from "./look.ts";
import { markerFrom, markersOf } from "./markers.ts";
import {
  type PastedBlock,
  bullet,
  type Grid,
  type PastedLine,
  plainRun,
  refuseIfTooLarge,
  type Remarks,
  type Run,
  textOfRuns,
} from "./pasted.ts";
import { asOneLine, tidyRuns, trimRuns } from "./runs.ts";
import { withRealSigns } from "./sign-fonts.ts";

const lineElements =
  "address, article, blockquote, caption, dd, div, dt, figcaption, h1, h2, h3, h4, h5, h6, hr, li, ol, p, pre, section, ul";

/** People who cannot find ≤, ≥ and ± underline these. */
const underlined: Record<string, string> = { "<": "≤", ">": "≥", "+": "±" };

/** What holds for everything inside an element. */
interface Inherited extends Omit<PastedLine, "runs"> {
  look: Look;
  list?: { depth: number; markerOf: ReturnType<typeof markersOf> };
}

class Reader {
  readonly blocks: PastedBlock[] = [];
  readonly #styleOf: (element: Element) => Style;
  readonly #remarks: Remarks;
  #runs: Run[] = [];

  constructor(styleOf: (element: Element) => Style, remarks: Remarks) {
    this.#styleOf = styleOf;
    this.#remarks = remarks;
  }

  readInside(element: Element, around: Inherited): void {
    for (const node of element.childNodes) {
      if (node instanceof Element) this.#readElement(node, around);
      else if (node instanceof Text) this.#readText(node.data, around.look);
    }
  }

  /** `isWhole` is false for words from the middle of a sentence, which keep the spaces at their ends. */
  endLine({ heading, isQuoted, item }: Inherited, isWhole = true): void {
    const runs = tidyRuns(this.#runs.splice(0), this.#remarks);
    if (!textOfRuns(runs).trim()) return;
    this.blocks.push({ runs: isWhole ? trimRuns(runs) : runs, heading, isQuoted, item: item && { ...item } });
    if (item) item.marker = undefined;
  }

  #readText(data: string, { marks, font, level, link, isUnderlined, keepsLineBreaks }: Look): void {
    const spaced = keepsLineBreaks ? data.replace(/\r\n?|\v/g, "\n") : data.replace(/[ \t\r\n]+/g, " ");
    const signs = withRealSigns(spaced.replace(/[\u00ad\u200b\ufeff]/g, ""), font, this.#remarks);
    const text =
      isUnderlined && !link
        ? signs.replace(/(?<=^\s*)[<>+](?=\s*$)/, (sign) => underlined[sign] ?? sign)
        : signs;
    if (text) this.#runs.push({ text, marks, level, link });
  }

  #isLeftOut(element: Element): boolean {
    const reason = reasonToLeaveOut(element, this.#styleOf(element));
    if (reason && element.textContent.trim()) this.#remarks.add(reason);
    return reason !== undefined;
  }

  #readElement(element: Element, outer: Inherited): void {
    if (element.matches("style, script, title, noscript") || this.#isLeftOut(element)) return;
    if (isInsertion(element)) this.#remarks.add(trackedRemark);
    const style = this.#styleOf(element);
    const around = { ...outer, look: lookOf(element, style, outer.look) };
    const chip = element.getAttribute("data-chip");
    if (chip) this.#runs.push({ text: chip, marks: around.look.marks, isChip: true });
    else if (element.matches("img, svg, math, object, video"))
      this.#remarks.add("A picture or an equation was left out. Pictures go into a picture field.");
    else if (element.matches("br")) this.#runs.push(plainRun("\n"));
    else if (style["mso-tab-count"]) this.#runs.push(plainRun("\t"));
    else if (style["mso-list"] === "ignore") this.#readMarker(element, around);
    else if (element instanceof HTMLTableElement) this.#readTable(element, around);
    else if (!element.matches(lineElements)) this.readInside(element, around);
    else {
      this.endLine(outer);
      const inside = { ...around, ...partIn(element, style, outer) };
      this.readInside(element, inside);
      this.endLine(inside);
    }
  }

  #readMarker({ textContent }: Element, { item, look }: Inherited): void {
    if (item) item.marker = markerFrom(textContent);
    else this.#readText(textContent, look);
  }

  #readTable(table: HTMLTableElement, around: Inherited): void {
    this.endLine(around);
    if (table.caption) this.#readElement(table.caption, around);
    const grid = this.#gridIn(table, around.look);
    const [onlyCell, ...others] = grid.flat();
    // A spreadsheet gives a table even for one cell.
    if (onlyCell) this.blocks.push(others.length > 0 ? { grid } : { runs: onlyCell });
  }

  #gridIn(table: HTMLTableElement, tableLook: Look): Grid {
    refuseIfTooLarge([...table.querySelectorAll("td, th")].filter((cell) => cell.textContent.trim()).length);
    const rows = [...table.rows].map((row) => {
      const rowLook = lookOf(row, this.#styleOf(row), tableLook);
      const cells = [...row.cells].map((element) => {
        const [style, reader] = [this.#styleOf(element), new Reader(this.#styleOf, this.#remarks)];
        const around = { look: lookOf(element, style, rowLook) };
        if (!this.#isLeftOut(element)) reader.readInside(element, around);
        reader.endLine(around);
        return { element, style, runs: asOneLine(reader.blocks) };
      });
      return { cells, isHidden: this.#isLeftOut(row) };
    });
    const hiddenColumns = [...table.querySelectorAll<HTMLTableColElement>(":scope > colgroup > col")].flatMap(
      (column) => Array.from({ length: column.span }, () => this.#isLeftOut(column)),
    );
    return gridOf(rows, hiddenColumns, this.#remarks);
  }
}

/** What an element makes of the lines in it. */
function partIn(element: Element, style: Style, { list }: Inherited): Partial<Inherited> {
  const heading =
    /^h(\d)$/.exec(element.localName)?.[1] ??
    (element.matches("[role=heading]") && element.getAttribute("aria-level"));
  if (heading) return { heading: Number(heading) || 1 };
  if (element.matches("blockquote")) return { isQuoted: true };
  if (element.matches("ol, ul"))
    return { list: { depth: (list?.depth ?? 0) + 1, markerOf: markersOf(element, style) } };
  // Word writes a list as paragraphs, and Word Online each item as a list of its own.
  const depth = Number(
    element.getAttribute("data-aria-level") ?? /level(\d)/.exec(style["mso-list"] ?? "")?.[1],
  );
  if (element.matches("li"))
    return { item: { depth: depth || (list?.depth ?? 1), marker: list?.markerOf(element, style) ?? bullet } };
  return depth ? { item: { depth, marker: bullet } } : {};
}

export function readHtml(html: string, remarks: Remarks): PastedBlock[] {
  // Windows puts line ends around what was copied, which must not become spaces.
  const bare = html.replace(/(?<=<body[^>]*>)\s+|(?<!\s)\s+(?=<\/body>|<\/html>|$)/g, "");
  const page = new DOMParser().parseFromString(bare, "text/html");
  const [reader, around] = [new Reader(stylesIn(page), remarks), { look: { marks: {}, font: "" } }];
  reader.readInside(page.body, around);
  reader.endLine(around, reader.blocks.length > 0);
  return reader.blocks;
}
