// A page can be older than the last build. Its answers are judged and labelled by the questions that it showed.
import {
  type AskedField,
  completeForm,
  describeForm,
  type Form,
  type Wording,
} from "../../model/inquiry/form.ts";
import { isList, isRecord, asText, tryParseJson } from "../../model/content/json.ts";
import { answersTo, extras, type Submission } from "../../model/inquiry/submission.ts";

const maxDescriptionLength = 64 * 1024;
const maxTitleLength = 200;

/** The compiler holds this to the schema. */
const kinds: Record<AskedField["kind"], true> = {
  text: true,
  "long-text": true,
  email: true,
  phone: true,
  number: true,
  date: true,
  choice: true,
  choices: true,
  consent: true,
  file: true,
};

const isKind = (value: unknown): value is AskedField["kind"] =>
  typeof value === "string" && Object.hasOwn(kinds, value);

const asStrings = (value: unknown): string[] | undefined =>
  isList(value) ? value.flatMap((each) => asText(each) ?? []) : undefined;

function parseField(value: unknown): AskedField[] {
  if (!isRecord(value)) return [];
  const { name, kind, label, maxLength } = value;
  if (typeof name !== "string" || typeof label !== "string" || !isKind(kind)) return [];
  return [
    {
      name,
      kind,
      label,
      mailLabel: asText(value.mailLabel),
      required: value.required === true,
      takesWords: value.takesWords === true,
      maxLength: typeof maxLength === "number" ? maxLength : undefined,
      choices: asStrings(value.choices),
      choiceLabels: asStrings(value.choiceLabels),
    },
  ];
}

/** The description is untrusted input, so only labels and rules are read from it, and never a recipient. */
function parseFormDescription(description: string): { title?: string; fields: AskedField[] } | undefined {
  const value = description.length > maxDescriptionLength ? undefined : tryParseJson(description);
  if (!isRecord(value) || !isList(value.fields)) return undefined;
  // Each name once, or one long answer could be repeated a thousand times.
  const fields = new Map(value.fields.flatMap(parseField).map((field) => [field.name, field]));
  const title = asText(value.mailTitle)?.replace(/\s+/g, " ").slice(0, maxTitleLength);
  return { title, fields: [...fields.values()] };
}

/** Adds a field for each answer that the form has none for, labelled with the name that it was posted under. */
export function withEveryAnswer(form: Form, { answers, files }: Submission): Form {
  const known = new Set<string>([...Object.values(extras), ...form.fields.map(({ name }) => name)]);
  const added = [...new Set(answers.keys())].flatMap((name): AskedField[] => {
    const given = known.has(name) ? [] : answersTo(name, answers);
    const [first, second] = given;
    if (!first) return [];
    if (files.some(({ field }) => field === name)) return [{ name, label: name, kind: "file" }];
    if (second) return [{ name, label: name, kind: "choices", choices: [...new Set(given)] }];
    return [{ name, label: name, kind: "long-text", maxLength: Math.max(first.length, 10_000) }];
  });
  return { ...form, fields: [...form.fields, ...added] };
}

/** The form that a post describes, where that is not the site's present one. `present` is missing if it was deleted. */
export function earlierForm(
  name: string,
  present: Form | undefined,
  { answers }: Submission,
  wording: Wording,
): Form | undefined {
  const description = answers.get(extras.form) ?? "";
  const described =
    present && describeForm(present) === description ? undefined : parseFormDescription(description);
  if (!described || !/^[\w-]{1,100}$/.test(name)) return undefined;
  const { title = name, fields } = described;
  const form = present ?? completeForm({ name, title, fields }, wording);
  return { ...form, fields, mailIntro: `${form.mailIntro} ${wording.mailEarlierForm}` };
}
