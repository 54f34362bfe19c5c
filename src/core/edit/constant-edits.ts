import { constantsOf } from "./constants.ts";
import { sameFieldIn } from "./fields.ts";
import type { Files } from "./files.ts";
import { suggestName } from "./names.ts";
import { withAnswer, withField } from "./values.ts";
import { Verbatim } from "../json-text/layout.ts";
import { asTyped } from "../read/json-node.ts";
import { childOf, type Field } from "../schema/field.ts";
import type { Place } from "../../model/content/place.ts";

/** Adds a constant to a group, and says where. Throws the reason if it cannot have that name. */
export function withNewConstant(files: Files, group: Field, label: string, value: string): [Files, Place] {
  const name = suggestName(label).replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  const field = childOf(sameFieldIn(files, group), name);
  if (!name || ["value", "placeholder", "confirm"].includes(name)) throw new Error("Choose another name.");
  if (field.node) throw new Error("A shared value has this name already.");
  return [withField(files, field, value), field];
}

/** Replaces a field's reference to a constant with a value of its own. In a text field, a number becomes text. */
export function withSeparateValue(files: Files, field: Field, saved: Files): Files {
  const node = constantsOf(files).whole(field.value)?.node;
  if (!node) return files;
  const typed = node.typed ?? asTyped(node);
  const isNumber = field.kind === "number" && node.type === "number";
  return withAnswer(files, field, isNumber ? new Verbatim(typed) : typed, saved);
}
