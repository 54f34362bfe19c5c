import type { Advice } from "../problems/problems.ts";

const saveAsText =
  "Copy the text into Notepad or GitHub's editor, and save it as plain text (UTF-8) under this name.";

const formats: [signature: RegExp, name: string][] = [
  [/^\s*\{\\rtf/, "a Rich Text (RTF) document, as WordPad and TextEdit save them"],
  // oxlint-disable-next-line no-control-regex -- the signature of a zip file
  [/^PK\x03\x04/, "a Word, Excel or other office document"],
  // oxlint-disable-next-line no-control-regex -- the signature of such a document
  [/^\ufffd\ufffd\x11/, "an old Word or Excel document"],
  [/^%PDF-/, "a PDF document"],
  [/^\s*<(!doctype html|html|\?xml)/i, "a web page (HTML or XML)"],
  [/\0/, "a picture or another file that is not text"],
];

/** Read as UTF-8, UTF-16 with no byte-order mark has a NUL beside each plain letter. */
export function unmarkedUtf16(text: string): "utf-16le" | "utf-16be" | undefined {
  const start = text.slice(0, 8);
  // oxlint-disable-next-line no-control-regex
  if (!/^(?:[^\0]\0){2}|^(?:\0[^\0]){2}/.test(start)) return undefined;
  return start.startsWith("\0") ? "utf-16be" : "utf-16le";
}

/** Recognises a file that was saved in some other format than plain text. */
export function wrongFormat(text: string): Advice | undefined {
  const encoding = unmarkedUtf16(text);
  if (encoding) {
    return {
      message: "This file is saved as UTF-16 with no byte-order mark, so it cannot be read.",
      hint: `In Notepad, choose Save As and set Encoding to UTF-8. Or run the check with --fix --from ${encoding}.`,
      formHint: "Ask whoever looks after the site to save it as UTF-8.",
    };
  }
  const [, name] = formats.find(([signature]) => signature.test(text)) ?? [];
  return name ? { message: `This file is not plain text. It is ${name}.`, hint: saveAsText } : undefined;
}
