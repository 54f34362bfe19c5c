// A stranger's text, made safe for a terminal and for a spreadsheet.

/** Control characters command a terminal, and direction overrides reorder what is shown. */
export const displayCommands = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;

export const replaceControls = (text: string): string => text.replace(displayCommands, "\ufffd");

/**
 * A spreadsheet that splits at semicolons or tabs does not see the quotes. For it, a cell also starts after each of
 * those and after each line break.
 */
const formulaStart = /(?<=^|[;\t\n])(?=(?:[^\S\t\n]|")*[=+\-@＝＋－＠])/g;

/** A spreadsheet reads a cell that starts with an apostrophe as text. */
function csvCell(value: string | string[] | boolean): string {
  const text = replaceControls([value].flat().join("; ")).replace(formulaStart, "'");
  return `"${text.replaceAll('"', '""')}"`;
}

export const csvLine = (cells: (string | string[] | boolean)[]): string => `${cells.map(csvCell).join()}\r\n`;

/** Excel needs the byte-order mark to read accents. */
export const csvHead = (columns: readonly string[]): string => `\ufeff${columns.join()}\r\n`;
