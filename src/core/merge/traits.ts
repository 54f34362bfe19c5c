// What an entry of a list is known by. The content has no ids, so this is all that can prove two versions one entry.
import { resolveRef, shapeOf } from "../schema/schemas.ts";
import { inParagraphs } from "../translate/texts.ts";
import type { BlockDefinitions } from "../../model/content/block-definition.ts";
import { isRecord, listAt, valueAt } from "../../model/content/json.ts";
import type { Schema } from "../../model/content/schema.ts";

export interface Traits {
  /** The whole entry. */
  text: string;
  /** The fields that say what it is. Once one of them changes, it may be something else. */
  labels?: Record<string, unknown>;
  /** All its labels in one. */
  name?: string;
  /** What two people would both call it, if each added it. */
  title?: string;
  /** Whether a list can have only one entry with its title. */
  isKey?: boolean;
  /** Whole paragraphs, files and inner entries, by which an entry with no name of its own is known. */
  marks?: string[];
}

/** The items of a Markdown list or the rows of a table, each with the lines that go on from it. */
export const linesOfParagraph = (paragraph: string): string[] =>
  /^([-*+] |\d+[.)] |\|)/.test(paragraph) ? paragraph.split(/\r?\n(?=[-*+] |\d+[.)] |\|)/) : [paragraph];

export const traitsOfText = (text: string): Traits => ({ text, marks: linesOfParagraph(text) });

const titleKinds = ["text", "title"];
const runningKinds = ["markdown", "phrase"];
const markKinds = [
  ...titleKinds,
  ...runningKinds,
  ..."download embed faq form markdownFile picture".split(" "),
];

function fingerprintsIn(value: unknown, declared: Schema, definitions: BlockDefinitions): string[] {
  const { kind = "", schema } = shapeOf(declared, valueAt(value, "type"), definitions);
  if (typeof value === "string")
    return markKinds.includes(kind) ? inParagraphs(value).filter(hasText).flatMap(linesOfParagraph) : [];
  const { items, properties = {} } = schema;
  if (items)
    return listAt(value).flatMap((entry) => {
      const { name, marks = [] } = traitsOf(entry, items, definitions);
      return name ?? marks;
    });
  return Object.entries(isRecord(value) ? value : {}).flatMap(([name, inner]) =>
    fingerprintsIn(inner, properties[name] ?? {}, definitions),
  );
}

const hasText = (part: string): boolean => part.trim() !== "";

export function traitsOf(value: unknown, declared: Schema, definitions: BlockDefinitions): Traits {
  const { schema } = shapeOf(declared, valueAt(value, "type"), definitions);
  const fields = Object.entries(schema.properties ?? {}).flatMap(([name, field]) => {
    const { kind = "" } = shapeOf(field, undefined, definitions);
    const isLine = resolveRef(field).type === "string" && !runningKinds.includes(kind);
    const isLabel =
      field.isKey || kind === "title" || (isLine && (name === "name" || schema.required?.includes(name)));
    const words = valueAt(value, name);
    return isLabel && words ? { name, words, isKey: field.isKey, isTitle: titleKinds.includes(kind) } : [];
  });
  const labels = {
    type: valueAt(value, "type"),
    ...Object.fromEntries(fields.map((f) => [f.name, f.words])),
  };
  // A first label that visitors do not read, such as a translation's source, is what the entry is looked up by.
  const isKey = fields[0]?.isTitle === false;
  const titles = isKey
    ? fields.filter((field, index) => index === 0 || field.isKey)
    : fields.filter(({ isTitle }) => isTitle);
  return {
    text: JSON.stringify(value),
    labels,
    name: fields.length > 0 ? JSON.stringify(labels) : undefined,
    title: fields.length > 0 ? JSON.stringify([labels.type, ...titles.map(({ words }) => words)]) : undefined,
    isKey,
    get marks() {
      return fingerprintsIn(value, declared, definitions);
    },
  };
}
