import { limits } from "../limits.ts";
import { formatNumber, quote, quoteLabel } from "../problems/phrasing.ts";
import { correctInText, type Problems, type TextFile } from "../problems/problems.ts";
import { asTyped, type JsonNode, positionInText, positionOfName } from "./json-node.ts";
import { didYouMean } from "../problems/suggest.ts";
import { constantLabel } from "../schema/labels.ts";

export const constantsPath = "constants.json";

/** How a form's message refers to a constant. */
export const sharedValue = (name: string): string => `shared value ${quoteLabel(constantLabel(name))}`;

export const constantReference = /\{\{\s*([^{}\s](?:[^{}]{0,200}[^{}\s])?)\s*\}\}/g;

export const constantsIn = (text: string): string[] =>
  [...text.matchAll(constantReference)].map(([, name = ""]) => name);

/** Closes up {{ a.b }}, so that two spellings of one text compare as equal. */
export const normalizeReferences = (text: string): string =>
  text.includes("{{") ? text.replace(constantReference, "{{$1}}") : text;

// A reference that has lost or gained a brace, in a text whose sound references are blanked out with NUL.
// oxlint-disable-next-line no-control-regex
const brokenReference = /\{\{+[^{}\s]*\}?|\{?(?<![\w.])[\w.]+\}\}|\{[\w-]+\.[\w.-]+\}|\{\0+\}?|(?<!\0)\0+\}/;

const notes = ["placeholder", "confirm"];

export interface Constant {
  name: string;
  /** The field of constants.json that names it. */
  entry: JsonNode;
  /** The constant's value, which is one level down when the constant has a note. */
  node: JsonNode;
  isUsed: boolean;
}

/** The values of constants.json, by their dotted names. */
export class Constants {
  readonly all = new Map<string, Constant>();
  readonly #problems: Problems;
  /** When the file cannot be read, no name can be called unknown. */
  readonly #isUnreadable: boolean;
  readonly #filled = new Set<JsonNode>();
  readonly #filling: JsonNode[] = [];
  readonly #growth = new Map<TextFile, number>();

  constructor(root: JsonNode | undefined, isUnreadable: boolean, problems: Problems) {
    this.#problems = problems;
    this.#isUnreadable = isUnreadable || root?.isFaulty === true;
    if (root) this.#collect(root, "");
    for (const { node } of this.all.values()) this.fillIn(node);
  }

  #collect(group: JsonNode, prefix: string): void {
    for (const [key, entry] of group.fields ?? []) {
      if (key === "$schema") continue;
      const name = prefix + key;
      const node = entry.fields?.get("value") ?? entry;
      if (node === entry && entry.fields && !this.#lacksValue(name, entry)) this.#collect(entry, `${name}.`);
      else if (!this.all.has(name)) this.all.set(name, { name, entry, node, isUsed: false });
      else
        this.#problems.error(
          positionOfName(entry),
          `${quote(name)} is given twice.`,
          "Delete one of the two.",
          correctInText(entry),
        );
    }
  }

  /** A constant with a note would pass for a group once its "value" is misspelt. */
  #lacksValue(name: string, entry: JsonNode): boolean {
    const fields = [...(entry.fields?.values() ?? [])];
    const other = fields.find((field) => !notes.includes(field.name));
    if (!fields.some((field) => notes.includes(field.name)) || fields.length > 3) return false;
    const hint = other ? `Rename ${quote(other.name)} to "value".` : 'Add "value": "…" beside its note.';
    const message = `The constant ${quote(name)} has no "value".`;
    this.#problems.error(positionOfName(other ?? entry), message, hint, correctInText(entry));
    entry.isFaulty = true;
    return true;
  }

  /** Replaces the references in a text with their values. One that has a problem is left as typed. */
  expand(text: string, show = asTyped): string {
    if (!text.includes("{{")) return text;
    return text.replace(constantReference, (reference, name: string) => {
      const node = this.all.get(name)?.node;
      return node && !node.isFaulty ? show(node) : reference;
    });
  }

  /** The constant that a value consists of. */
  whole(value: unknown): Constant | undefined {
    const isWhole = typeof value === "string" && value.replace(constantReference, "\0") === "\0";
    return isWhole ? this.all.get(constantsIn(value)[0] ?? "") : undefined;
  }

  /** Whether a text has a constant that turned out to be wrong after it was filled in. */
  hasFaultyConstant({ typed }: JsonNode): boolean {
    if (!typed?.includes("{{")) return false;
    return constantsIn(typed).some((name) => this.all.get(name)?.node.isFaulty);
  }

  /** Fills in a text's constants, or reports why not and marks it faulty. */
  fillIn(node: JsonNode): void {
    const { typed, file } = node;
    if (typed === undefined || !/[{}]/.test(typed) || this.#filled.has(node)) return;
    this.#filling.push(node);
    for (const match of typed.matchAll(constantReference)) {
      if (this.#problems.isFull(file) || !this.#follow(node, match[1] ?? "", match.index))
        node.isFaulty = true;
    }
    node.origin = this.whole(typed)?.node;
    this.#filling.pop();
    this.#filled.add(node);

    const broken = brokenReference.exec(
      typed.replace(constantReference, (whole) => "\0".repeat(whole.length)),
    );
    if (broken) {
      const shown = typed.slice(broken.index, broken.index + broken[0].length);
      const hint = "Put exactly two braces on each side of a constant's name, as in {{group.name}}.";
      const message = `${quote(shown)} has the wrong braces.`;
      this.#problems.error(positionInText(node, broken.index), message, hint, {
        formMessage: "Part of this text looks like a shared value, but is not one.",
        formHint: "Delete that part, and use “Insert a shared value”.",
      });
      node.isFaulty = true;
    }
    if (!node.isFaulty) node.value = this.expand(typed);
  }

  #follow(node: JsonNode, name: string, index: number): boolean {
    const constant = this.all.get(name);
    const refuse = (message: string, hint: string): false => {
      const formMessage = constant
        ? `The ${sharedValue(name)} contains itself, or too many others.`
        : `There is no ${sharedValue(name)}.`;
      const formHint = "Insert another shared value, or write the value here.";
      this.#problems.error(positionInText(node, index), message, hint, { formMessage, formHint });
      return false;
    };
    if (!constant) {
      // A group that is itself miswritten, as a list for one, has been reported.
      const isInFaultyGroup = this.all.get(name.replace(/\.[^.]*$/, ""))?.node.isFaulty;
      if (this.#isUnreadable || isInFaultyGroup) return false;
      const member = [...this.all.keys()].find((known) => known.startsWith(`${name}.`));
      if (member)
        return refuse(
          `${quote(name)} is a group of constants.`,
          `Name one of them, such as ${quote(member)}.`,
        );
      const hint = didYouMean(name, this.all.keys(), "Add it to constants.json, or write the value here.");
      return refuse(`There is no constant called ${quote(name)}.`, hint);
    }
    constant.isUsed = true;
    if (this.#filling.includes(constant.node))
      return refuse(`The constant ${quote(name)} is defined by way of itself.`, "Write a value here.");
    if (this.#filling.length > limits.constantDepth) {
      return refuse(
        `Constants refer to each other more than ${limits.constantDepth} deep.`,
        "Write a value here.",
      );
    }
    this.fillIn(constant.node);
    if (constant.node.isFaulty) return false;
    const { length } = asTyped(constant.node);
    if (length <= limits.constantCharacters) return this.#hasRoom(node.file, length);
    constant.node.isFaulty = true;
    const fault = `is longer than the limit of ${formatNumber(limits.constantCharacters)} characters.`;
    this.#problems.error(
      constant.node,
      `The constant ${quote(name)} ${fault}`,
      "Put long text in a file in the text folder.",
      { formMessage: `The ${sharedValue(name)} ${fault}`, formHint: "Shorten it." },
    );
    return false;
  }

  #hasRoom(file: TextFile, length: number): boolean {
    const growth = (this.#growth.get(file) ?? 0) + length;
    this.#growth.set(file, growth);
    if (growth <= limits.charactersPerPage) return true;
    const message = `Constants add more than the limit of ${formatNumber(limits.charactersPerPage)} characters to this file.`;
    this.#problems.error({ file, offset: 0 }, message, "Use fewer or shorter constants.", {
      formMessage: "Shared values make this too long.",
      formHint: "Use fewer or shorter ones.",
    });
    return false;
  }
}
