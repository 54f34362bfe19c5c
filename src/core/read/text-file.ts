import type { FileEntry, FileSource } from "./file-source.ts";
import { limits } from "../limits.ts";
import { megabytes, quote } from "../problems/phrasing.ts";
import { type Problems, type TextFile, wholeFile } from "../problems/problems.ts";
import { decode, hasForeignBytes } from "./decode.ts";
import { wrongFormat } from "./wrong-format.ts";

// What é, µ, ° and curly quotes become when UTF-8 is opened as Windows-1252 and saved again.
const garbled = /Ã[\u00a0-\u00bf‰€]|Â[\u00a0-\u00bf]|â€./;

// Word stores the signs and bullets of its Symbol and Wingdings fonts as characters that only those fonts have.
const privateUse = /(\p{Co}|\\u(?:[eE][\da-fA-F]|[fF][0-8])[\da-fA-F]{2})(\t|\\t)?/u;

// In Markdown, a line of = underlines a heading.
const conflict = /^([<>])\1{6}(?= |$)/gm;
const conflictInJson = /^([<=>])\1{6}(?= |$)/gm;

/** Reports what can go wrong with any text file. Gives nothing if the file cannot be read any further. */
export function readTextFile(source: FileSource, entry: FileEntry, problems: Problems): TextFile | undefined {
  const start = wholeFile(entry.path);
  if (entry.bytes > limits.textFileBytes) {
    const message = `This file has ${megabytes(entry.bytes)}, and the limit is ${megabytes(limits.textFileBytes)}.`;
    const hint = "Split it over several pages. Pictures belong in the media folder.";
    return problems.error(start, message, hint);
  }
  const { path } = entry;
  const bytes = source.read(path);
  const text = decode(bytes);
  const file = { path, text };

  const format = wrongFormat(text);
  if (format) return problems.add("error", start, format);
  if (!text.trim())
    return problems.error(start, "This file is empty.", "Restore its text, or delete the file.");

  const conflicts = [...text.matchAll(path.endsWith(".json") ? conflictInJson : conflict)];
  const whole = conflicts.filter(([mark]) => mark.startsWith("<"));
  for (const { index } of whole.length > 0 ? whole : conflicts.slice(0, 1)) {
    const message = "Git found two versions of these lines and left a merge conflict here.";
    const hint = "Keep the right version. Delete the other, and the lines with <<<<<<<, ======= and >>>>>>>.";
    problems.error({ file, offset: index }, message, hint);
  }
  if (conflicts.length > 0) return undefined;

  const lost = { file, offset: text.indexOf("\ufffd") };
  if (lost.offset >= 0 && hasForeignBytes(bytes)) {
    const message = "This file is not saved as UTF-8, so its accents and symbols could be misread.";
    const hint = "In Notepad, choose Save As and set Encoding to UTF-8. The check's --fix option mends this.";
    const inForm = { formHint: "Ask whoever looks after the site to save it as UTF-8." };
    return problems.error(lost, message, hint, inForm);
  }
  if (lost.offset >= 0) {
    const hint = "Type each \ufffd again as the character that it should be, and save the file as UTF-8.";
    problems.error(lost, "A character was lost here when the file was saved in the wrong encoding.", hint);
  }
  // In JSON they may be escaped, so each text is searched by itself.
  const control = path.endsWith(".md") ? text.search(/(?![\t\r\n])\p{Cc}/u) : -1;
  if (control >= 0) {
    const message = "There is an invisible character here, as pasting from a document brings.";
    problems.error({ file, offset: control }, message, "Delete it and type a space, here and further down.");
  }
  const symbol = privateUse.exec(text);
  if (symbol) {
    const message = "This sign comes from a symbol font, and visitors would see an empty box in its place.";
    const hint = symbol[2]
      ? "For a list, start each line with a hyphen and a space instead."
      : "Delete it, and type or paste the real sign, such as µ or ≥. Do so further down too.";
    problems.warn({ file, offset: symbol.index }, message, hint);
  }
  const misread = garbled.exec(text);
  if (misread) {
    const message = `${quote(misread[0])} looks like an accent or symbol that was garbled by the wrong encoding.`;
    const hint = "Type it again, here and further down, and save the file as UTF-8.";
    problems.warn({ file, offset: misread.index }, message, hint);
  }
  return file;
}
