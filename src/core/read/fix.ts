import { getBOMEncoding, normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { dequal } from "dequal";
import type { FileSource } from "./file-source.ts";
import { limits } from "../limits.ts";
import { Problems } from "../problems/problems.ts";
import { decode, hasForeignBytes } from "./decode.ts";
import { isText, takeInventory } from "./inventory.ts";
import { readTextFile } from "./text-file.ts";
import { unmarkedUtf16, wrongFormat } from "./wrong-format.ts";
import { readSyntax } from "../syntax/syntax.ts";

interface FixedFile {
  bytes: Uint8Array;
  /** The lines that read differently in the encoding that was named, for a person to look over. */
  converted: { line: number; text: string }[];
}

const encoder = new TextEncoder();
const linesOf = (text: string): string[] => text.split(/\r\n?|\n/);

/** The standard's name of an encoding that a file can be converted from. */
export function encodingNamed(label: string): string | undefined {
  const name = normalizeEncoding(label);
  return name && name !== "replacement" ? name : undefined;
}

/** The whole of a file that cannot be read, in the encoding given. Nothing if it can be read, or is not in that. */
function convertEncoding(bytes: Uint8Array, encoding: string): string | undefined {
  const text = decode(bytes);
  // Almost any bytes pass for UTF-16, so only a file that looks like it is read as such.
  const isWanted = encoding.startsWith("utf-16")
    ? unmarkedUtf16(text) === encoding
    : !wrongFormat(text) && hasForeignBytes(bytes);
  if (!isWanted) return undefined;
  const result = new TextDecoder(encoding).decode(bytes.subarray(getBOMEncoding(bytes) === "utf-8" ? 3 : 0));
  return /[\ufffd\x80-\x9f]/.test(result) ? undefined : result;
}

function fixText(path: string, text: string): string {
  const { tokens, faults } = readSyntax({ path, text });
  // Where the reading broke off, even the faults before that may have been misread.
  const edits = tokens ? faults.flatMap(({ mend }) => mend ?? []) : [];
  let copied = 0;
  const parts = edits
    .toSorted((a, b) => a.offset - b.offset)
    .map(({ offset, length, content }) => {
      const kept = text.slice(copied, offset);
      copied = offset + length;
      return kept + content;
    });
  return parts.join("") + text.slice(copied);
}

/** Each file that has a fault with only one reading, or cannot be read but for `encoding`. No other byte changes. */
export function findFixes(source: FileSource, encoding: string): Map<string, FixedFile> {
  const unreported = new Problems(source.label);
  const mended = new Map<string, FixedFile>();
  for (const [path, entry] of takeInventory(source, unreported).files) {
    if (!isText(path) || entry.bytes > limits.textFileBytes) continue;
    const saved = source.read(entry.path);
    const conversion = convertEncoding(saved, encoding);
    const readable = conversion === undefined ? saved : encoder.encode(conversion);
    const file = readTextFile({ ...source, read: () => readable }, entry, unreported);
    if (!file) continue;
    const text = path.endsWith(".json") ? fixText(path, file.text) : file.text;
    const bytes = encoder.encode((getBOMEncoding(saved) === "utf-8" ? "\ufeff" : "") + text);
    if (dequal(bytes, new Uint8Array(saved))) continue;
    const unchanged = new Set(linesOf(decode(saved)));
    const lines = linesOf(file.text).map((each, index) => ({ line: index + 1, text: each }));
    mended.set(entry.path, {
      bytes,
      converted: lines.filter((each) => each.text && !unchanged.has(each.text)),
    });
  }
  return mended;
}
