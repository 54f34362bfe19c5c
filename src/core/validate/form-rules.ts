import { extras } from "../../model/inquiry/submission.ts";
import { quote } from "../problems/phrasing.ts";
import type { Problems } from "../problems/problems.ts";
import { type JsonNode, nodeAt, positionOfName, textAt } from "../read/json-node.ts";
import { fileSchemas, lookUpRef } from "../schema/schemas.ts";

const askedField = lookUpRef("askedFields")?.schema.items?.properties ?? {};

function checkChoices(field: JsonNode, problems: Problems): undefined {
  const [kind, choices] = [textAt(field, "kind"), nodeAt(field, "choices")];
  if (!kind) return;
  const hasChoices = kind.startsWith("choice");
  // A misspelt "choices" has been reported.
  const isComplete = [...(field.fields?.keys() ?? [])].every((name) => Object.hasOwn(askedField, name));
  if (hasChoices && !choices && isComplete)
    return problems.error(
      field,
      `A field of the kind ${quote(kind)} needs "choices".`,
      'Add "choices": ["One", "Another"].',
      { formMessage: "This kind of field needs choices.", formHint: "Add at least one." },
    );
  if (choices && !hasChoices) {
    const hint = 'Change its "kind" to "choice" or "choices", or delete them.';
    const message = `A field of the kind ${quote(kind)} shows no choices.`;
    return problems.error(positionOfName(choices), message, hint, {
      formMessage: "This kind of field shows no choices.",
      formHint: "Choose another kind, or delete the choices.",
    });
  }
  const twice = choices?.items?.find(
    (choice, index, all) => all.findIndex(({ value }) => value === choice.value) < index,
  );
  if (twice && !twice.isFaulty)
    problems.error(twice, `${quote(String(twice.value))} is offered twice.`, "Delete one of the two.");
}

/** The rules for a form's fields that JSON Schema has no words for. */
export function checkAskedFields(list: JsonNode, problems: Problems): void {
  const ofInquiry =
    list.name === "moreFields" ? Object.keys(fileSchemas.inquiry.properties.fields.properties) : [];
  const taken = new Set(ofInquiry);
  for (const field of list.items ?? []) {
    const [place, name] = [nodeAt(field, "name"), textAt(field, "name")];
    if (place && name === extras.page) {
      const message = `Every form sends ${quote(name)} by itself.`;
      problems.error(place, message, "Choose another name. The label can stay.");
    } else if (place && name && taken.has(name)) {
      const message = `This form has a field called ${quote(name)} already.`;
      problems.error(place, message, "Choose another name. The label can stay.");
    }
    taken.add(name ?? "");
    checkChoices(field, problems);
  }
}
