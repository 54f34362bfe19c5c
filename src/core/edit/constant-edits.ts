import { constantsOf } from "./constants.ts";
import { sameFieldIn } from "./fields.ts";
import { type Files, rewriteFile } from "./files.ts";
import { suggestName } from "./names.ts";
import { withAnswer, withField } from "./values.ts";
import { nodeIn } from "../json-text/edits.ts";
import { endOf, spliceText } from "../json-text/entries.ts";
import { Verbatim } from "../json-text/layout.ts";
import { constantReference, constantsPath } from "../read/constants.ts";
import { isText, isTranslationFile } from "../read/inventory.ts";
import { asTyped } from "../read/json-node.ts";
import { childOf, type Field, nameOf } from "../schema/field.ts";
import type { Place } from "../../model/content/place.ts";

/** The field that a label gives in a group. Throws the reason if a constant cannot have that name. */
function freeField(files: Files, group: Field, label: string): Field {
  const name = suggestName(label).replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  const field = childOf(sameFieldIn(files, group), name);
  if (!name || ["value", "placeholder", "confirm"].includes(name)) throw new Error("Choose another name.");
  if (field.node) throw new Error("A shared value has this name already.");
  return field;
}

/** Adds a constant to a group, and says where. */
export function withNewConstant(files: Files, group: Field, label: string, value: string): [Files, Place] {
  const field = freeField(files, group, label);
  return [withField(files, field, value), field];
}

/** Gives a constant another name in its group, and says where it then is. Every text and translation follows. */
export function withConstantRenamed(files: Files, entry: Field, label: string): [Files, Place] {
  const renamed = freeField(files, entry.parent ?? entry, label);
  const [was, now] = [entry, renamed].map(({ path }) => path.join("."));
  const named = rewriteFile(files, constantsPath, (text) => {
    const [key] = nodeIn(text, entry.path)?.parent?.children ?? [];
    return key ? spliceText(text, key.offset, endOf(key), JSON.stringify(nameOf(renamed))) : text;
  });
  const follow = (text: string, path: string): string =>
    text
      .replace(constantReference, (reference, name: string) => (name === was ? `{{${now}}}` : reference))
      // A translation that is kept to one constant names it.
      .replace(/(?<="only":\s*")[^"]*/g, (only) =>
        isTranslationFile(path) && only === was ? `${now}` : only,
      );
  const texts = [...named.keys()].filter(isText);
  return [texts.reduce((all, path) => rewriteFile(all, path, (text) => follow(text, path)), named), renamed];
}

/** Replaces a field's reference to a constant with a value of its own. In a text field, a number becomes text. */
export function withSeparateValue(files: Files, field: Field, saved: Files): Files {
  const node = constantsOf(files).whole(field.value)?.node;
  if (!node) return files;
  const typed = node.typed ?? asTyped(node);
  const isNumber = field.kind === "number" && node.type === "number";
  return withAnswer(files, field, isNumber ? new Verbatim(typed) : typed, saved);
}
