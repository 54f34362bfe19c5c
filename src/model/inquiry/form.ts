// A form's one definition, which the page, the server's answer, both validations and the mail all follow.
import type { AskedFields, FormFile, InquiryWording } from "../content/content.generated.ts";
import type { Complete, Resolved } from "../content/fields.ts";

/** The inquiry form's wording, and what all forms share. */
export type Wording = Complete<Omit<Resolved<InquiryWording>, "moreFields">> &
  Pick<Resolved<InquiryWording>, "moreFields"> & {
    /** In a translation: its language, and the words that a mail gives in the main one. */
    writtenIn?: string;
    originals?: [shown: string, original: string][];
    /** How a total is written. */
    prices?: PriceForm;
    /** In a translation: how a mail gives it. */
    mailTotal?: Record<"guideTotal" | "guideTotalWithout", string> & { prices?: PriceForm };
  };

interface PriceForm {
  language: string;
  currency?: string;
  note?: string;
}

export type AskedField = Resolved<AskedFields>[number] & {
  /** The inquiry form has always taken words such as "call me" for a phone number. */
  takesWords?: boolean;
  /** In a translation: what the visitor reads for each choice. */
  choiceLabels?: string[];
};

/** A file of the forms folder, named after it. */
export type OwnForm = Resolved<FormFile> & { name: string };

export interface Form {
  /** The form's name in its address on the server. */
  name: string;
  title?: string;
  to?: string;
  fields: AskedField[];
  submit: string;
  thanks: string;
  hasSheet: boolean;
  mailTitle?: string;
  mailSubject: string;
  mailIntro: string;
  /** Above the list of what is asked for. */
  itemsTitle: string;
}

/** A mail is in the staff's language, whichever the visitor used. */
export const forStaff = (words: string, { originals }: Wording): string =>
  new Map(originals).get(words) ?? words;

export const inquiryName = "inquiry";

const inquiryFields = [
  ["name", "text"],
  ["company", "text"],
  ["address", "text"],
  ["email", "email"],
  ["phone", "phone"],
  ["description", "long-text"],
] as const;

export function inquiryForm(wording: Wording, itemsTitle: string): Form {
  const { fields, moreFields = [], submit, thanks, hasSheet, mailSubject, mailIntro } = wording;
  const six = inquiryFields.map(([name, kind]) => ({ name, kind, takesWords: true, ...fields[name] }));
  const words = { submit, thanks, mailSubject, mailIntro, itemsTitle };
  return { name: inquiryName, fields: [...six, ...moreFields], hasSheet, ...words };
}

export function completeForm(
  { name, title, to, fields, submit, thanks, sheet }: OwnForm,
  wording: Wording,
): Form {
  const mailTitle = forStaff(title, wording);
  const words = {
    submit: submit ?? wording.submit,
    thanks: thanks ?? wording.formThanks,
    itemsTitle: wording.about,
  };
  const mail = { mailSubject: wording.formSubject, mailTitle, mailIntro: mailTitle };
  return { name, title, to, fields, hasSheet: sheet === true, ...words, ...mail };
}

const describedKeys =
  "mailTitle fields name kind label mailLabel required takesWords maxLength choices choiceLabels".split(" ");

/** What a form asks, as JSON. A page posts it with the answers, since the form may have changed by then. */
export const describeForm = ({ mailTitle, fields }: Form): string =>
  JSON.stringify({ mailTitle, fields }, describedKeys);

/** Removes a form's file fields, for destinations that cannot take files. */
export const withoutFileFields = (form: Form): Form => ({
  ...form,
  fields: form.fields.filter(({ kind }) => kind !== "file"),
});

export const longestAnswer = ({ kind, maxLength }: AskedField): number =>
  maxLength ?? (kind === "long-text" ? 10_000 : 500);

export const formAddress = (name: string): string => `/api/forms/${name}`;
