import { groupBy } from "../helpers/group-by.ts";
import { joinWords, quote } from "../problems/phrasing.ts";
import { correctInText, lineAndColumn, Problems, type TextFile } from "../problems/problems.ts";
import { readSyntax } from "../syntax/syntax.ts";
import { invisibleCharacter, loneBackslash } from "../syntax/texts.ts";
import { isCloser, type SyntaxFault, type Token } from "../syntax/tokens.ts";
import { type JsonNode, positionInText, positionOfName, textNode } from "./json-node.ts";
import { validTokens } from "./valid-json.ts";
import { memoizePair } from "../helpers/memoize.ts";
import { decode } from "./decode.ts";

/** Reports each fault, and the widespread ones once for the file. */
function reportFaults(faults: SyntaxFault[], file: TextFile, problems: Problems): void {
  const groups = groupBy(faults, (fault) => (fault.isWidespread ? fault.message : fault));
  for (const group of groups.values()) {
    const [first] = group;
    if (!first) continue;
    const lines = [...new Set(group.map(({ offset }) => lineAndColumn({ file, offset }).line))].slice(1);
    const others =
      lines.length > 5
        ? `${lines.length} more lines`
        : `line${lines[1] ? "s" : ""} ${joinWords(lines.map(String), "and")}`;
    const hint = [
      first.hint,
      ...(lines.length ? [`The same goes for ${others}.`] : []),
      ...(group.every(({ mend }) => mend) ? ["The check's --fix option mends this."] : []),
    ].join(" ");
    const position = { file, offset: first.offset };
    problems.add(first.isHarmless ? "warning" : "error", position, {
      ...first,
      hint,
      ...correctInText(position),
    });
  }
}

function typeOfToken({ kind, value }: Token): JsonNode["type"] {
  if (kind === "{") return "object";
  if (kind === "[") return "array";
  if (kind === "text") return "string";
  if (value === null) return "null";
  return typeof value === "number" ? "number" : "boolean";
}

function addField(fields: Map<string, JsonNode>, field: JsonNode, problems: Problems): void {
  const earlier = fields.get(field.name);
  if (!earlier) return void fields.set(field.name, field);
  // Two entries that have run together are one mistake, however many of their fields clash.
  const entry = field.parent?.parent?.items && field.parent;
  if (entry?.isMerged) return;
  if (entry) entry.isMerged = true;
  const together = entry ? " If they belong to two entries, put }, { between those." : "";
  const message = `${quote(field.name)} is given twice here. The first is on line ${lineAndColumn(positionOfName(earlier)).line}.`;
  problems.error(positionOfName(field), message, `Delete one of the two.${together}`, correctInText(field));
}

// JSON allows these escapes, but in mg\ft or media\new.svg they are a slash typed the wrong way round.
const controlCharacter = /[^\P{Cc}\t\n\r\x7f-\x9f]|(?<=^(?:media|text|faqs))[\t\n\r](?=[\w.-]*\.\w+$)/u;
const windowsPath = /(?<=(?<![\p{L}\p{N}])[A-Z]:)[\t\n\r](?=[a-z])/u;

function storeText(node: JsonNode, text: string, problems: Problems): void {
  const control = controlCharacter.exec(text);
  if (control) {
    const place = positionInText(node, control.index);
    const advice = node.file.text[place.offset + 1] === "u" ? invisibleCharacter : loneBackslash;
    problems.add("error", place, { ...advice, ...correctInText(place) });
    node.isFaulty = true;
    return;
  }
  const path = text.search(windowsPath);
  if (path >= 0) {
    const message = "This looks like a Windows path, but its backslash makes a tab or a line break.";
    problems.warn(positionInText(node, path), message, "For a real backslash, type two (\\\\).", {
      formHint: "Type the path again.",
    });
  }
  // Half of a character pair cannot be written to a page.
  node.value = node.typed = text.replace(/\p{Cs}/gu, "\ufffd").normalize("NFC");
}

/** Parses a file and reports how it is miswritten. Gives nothing if its structure cannot be trusted. */
export function readJson(file: TextFile, problems: Problems): JsonNode | undefined {
  const valid = validTokens(file.text);
  const { tokens = [], faults } = valid ? { tokens: valid, faults: [] } : readSyntax(file);
  reportFaults(faults, file, problems);

  let root: JsonNode | undefined;
  let parent: JsonNode | undefined;
  for (const [index, token] of tokens.entries()) {
    if (isCloser(token.kind)) parent = parent?.parent;
    if (isCloser(token.kind) || token.kind === "," || token.kind === ":" || tokens[index + 1]?.kind === ":")
      continue;
    const key = parent?.fields ? tokens[index - 2] : undefined;
    const name = key ? String(key.value).normalize("NFC") : (parent?.name ?? "");
    const type = typeOfToken(token);
    const step = key ? String(key.value) : (parent?.items?.length ?? 0);
    const path = parent ? [...parent.path, step] : [];
    // With no prototype, a field may have any name.
    const written = type === "object" ? Object.create(null) : type === "array" ? [] : token.value;
    const { offset } = token;
    const node: JsonNode = { file, offset, path, type, name, nameOffset: key?.offset, parent, written };
    if (parent?.written) Reflect.set(parent.written, step, written);
    root ??= node;
    if (parent?.fields) addField(parent.fields, node, problems);
    parent?.items?.push(node);

    if (node.type === "object") node.fields = new Map();
    else if (node.type === "array") node.items = [];
    else if (token.isGuess) node.isFaulty = true;
    else if (node.type === "string") storeText(node, String(token.value), problems);
    else node.value = token.value;
    if (node.fields ?? node.items) parent = node;
  }
  return root;
}

export const readDocument = (file: TextFile, problems: Problems): JsonNode | undefined =>
  file.path.endsWith(".md") ? textNode(file) : readJson(file, problems);

/** A file as it is written: not validated, and with no constant filled in. The same bytes are parsed only once. */
export const readUnchecked = memoizePair((bytes: Uint8Array, path: string) =>
  readDocument({ path, text: decode(bytes) }, new Problems("")),
);
