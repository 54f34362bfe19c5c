// What read-excel-file passes over in silence, though it changes what a cell means.
import { SaxesParser } from "saxes";
import { atLevel, type Level, spellOutLevel } from "../../../model/content/raised-figures.ts";
import { quote } from "../../problems/phrasing.ts";
import { type BrokenCell, refuseLargeSheet, spreadsheetError } from "./grid.ts";

type Attributes = Record<string, string | undefined>;

/** A cell's row and column, counted from 0. */
export type CellAt = [row: number, column: number];

export interface SheetDetails {
  isHidden: boolean;
  merged: [first: CellAt, last: CellAt][];
  broken: [CellAt, BrokenCell][];
  /** The cells whose format shows something other than their number: zeros around it, a percentage or a currency. */
  formatted: [CellAt, format: string][];
}

/** Calls `onClose` at the end of each element, with its own text. */
function eachElement(
  xml = "<none/>",
  onClose: (name: string, attributes: Attributes, text: string) => void,
): void {
  const parser = new SaxesParser();
  let text = "";
  parser.on("opentag", () => (text = ""));
  parser.on("text", (more) => (text += more));
  parser.on("closetag", ({ name, attributes }) => onClose(name.replace(/.*:/, ""), attributes, text));
  parser.write(xml).close();
}

function elementsIn(xml: string | undefined, wanted: string): Attributes[] {
  const found: Attributes[] = [];
  eachElement(xml, (name, attributes) => name === wanted && found.push(attributes));
  return found;
}

function cellAt(address = ""): CellAt {
  const [, letters = "A", row = "1"] = /^([A-Z]+)(\d+)$/.exec(address) ?? [];
  return [Number(row) - 1, [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1];
}

/** The sign in a format such as [$€-40C] or "$"#,##0. */
export const currencyIn = (format: string): string | undefined =>
  /(?<=\[\$)[^\]-]+|(?<!\[)[$€£]/.exec(format)?.[0];

/** The number format of each style of cell. */
function formatsIn(styles = ""): (string | undefined)[] {
  const codes = new Map([
    ["9", "0%"],
    ["10", "0.00%"],
  ]);
  const formats: (string | undefined)[] = [];
  let pending: Attributes[] = [];
  eachElement(styles || undefined, (name, attributes) => {
    if (name === "numFmt") codes.set(attributes.numFmtId ?? "", attributes.formatCode ?? "");
    if (name === "xf") pending.push(attributes);
    if (name === "cellXfs") formats.push(...pending.map(({ numFmtId = "" }) => codes.get(numFmtId)));
    if (name === "cellStyleXfs") pending = [];
  });
  return formats;
}

function detailsOfSheet(
  xml: string | undefined,
  name: string,
  formats: (string | undefined)[],
): Omit<SheetDetails, "isHidden"> {
  const details: Omit<SheetDetails, "isHidden"> = { merged: [], broken: [], formatted: [] };
  let cell: { value?: string; hasFormula?: boolean } = {};
  eachElement(xml, (element, { r, t, s, ref = "" }, text) => {
    if (element === "v" || element === "t") cell.value = text;
    else if (element === "f") cell.hasFormula = true;
    else if (element === "mergeCell")
      details.merged.push([cellAt(ref.split(":")[0]), cellAt(ref.split(":")[1])]);
    else if (element === "c") {
      const [at, format = ""] = [cellAt(r), formats[Number(s)]];
      if (cell.value) refuseLargeSheet(at[0] + 1, at[1] + 1, `The sheet ${quote(name)}`);
      if (t === "e") details.broken.push([at, spreadsheetError(cell.value ?? "")]);
      else if (cell.hasFormula && (cell.value === undefined || (!cell.value && t !== "str")))
        details.broken.push([
          at,
          { fault: "Its formula has no stored result. Open the file in Excel, and save it again." },
        ]);
      else if (cell.value && (/^0{2,}$|^0(\.0+)?%$|^0\.0+$/.test(format) || currencyIn(format)))
        details.formatted.push([at, format]);
      cell = {};
    }
  });
  return details;
}

/** Each sheet's details by its name. Throws if a sheet is beyond the limits. */
export function workbookDetails(parts: Map<string, string>): Map<string, SheetDetails> {
  const links = elementsIn(parts.get("xl/_rels/workbook.xml.rels"), "Relationship");
  const formats = formatsIn(parts.get("xl/styles.xml"));
  return new Map(
    elementsIn(parts.get("xl/workbook.xml"), "sheet").map(({ name = "", state = "visible", ...others }) => {
      const [, id] = Object.entries(others).find(([attribute]) => attribute.endsWith(":id")) ?? [];
      const target = links.find(({ Id }) => Id === id)?.Target ?? "";
      const xml = parts.get(target.startsWith("/") ? target.slice(1) : `xl/${target}`);
      return [name, { isHidden: state !== "visible", ...detailsOfSheet(xml, name, formats) }];
    }),
  );
}

/** Writes raised and lowered runs as characters of their own, since 10⁶ would otherwise be read as 106. */
export const withLevelsWritten = (xml: string): string =>
  xml.replace(
    /(<vertAlign val="(super|sub)script" ?\/>(?:<[^<>]*\/>)*<\/rPr><t[^<>]*>)([^<&]*)/g,
    (_run, start: string, kind: string, text: string) => {
      const level: Level = kind === "super" ? "raised" : "lowered";
      return start + (atLevel(text, level) ?? (/[\p{L}\d]/u.test(text) ? spellOutLevel(text, level) : text));
    },
  );
