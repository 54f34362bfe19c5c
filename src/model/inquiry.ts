import type { InquiryWording } from "./content.generated.ts";
import type { Complete, Resolved } from "./fields.ts";
import { escapeHtml, fill, withoutControls } from "./wording.ts";

export const inquiryFields = ["name", "company", "address", "email", "phone", "description"] as const;

export type InquiryField = (typeof inquiryFields)[number];
export type InquiryValues = Record<InquiryField, string>;
export type InquiryErrors = Partial<Record<InquiryField, string>>;
export type Wording = Complete<Resolved<InquiryWording>>;

/** What gives each field its keyboard on a phone, and lets a browser fill it in. */
export const inputKinds: Record<InquiryField, { type?: string; autoComplete?: string }> = {
  name: { type: "text", autoComplete: "name" },
  company: { type: "text", autoComplete: "organization" },
  address: { type: "text", autoComplete: "address-line1" },
  email: { type: "email", autoComplete: "email" },
  phone: { type: "tel", autoComplete: "tel" },
  description: {},
};

/** What the customer has collected on the way, under its heading. */
export interface ItemList {
  title: string;
  items: string[];
}

export interface InquiryPayload {
  name: string;
  company: string;
  htmlContent: string;
}

/** The API reports success in the body, whatever the HTTP status. */
export const successCode = 200;

/** Where a form that was posted without scripts returns to, so that CSS can show the thanks. */
export const sentAnchor = "inquiry_sent";

export function inquiryValues(valueOf: (field: InquiryField) => string): InquiryValues {
  return {
    name: valueOf("name"),
    company: valueOf("company"),
    address: valueOf("address"),
    email: valueOf("email"),
    phone: valueOf("phone"),
    description: valueOf("description"),
  };
}

/** Pasted text often brings invisible marks along with its spaces. */
function trimmed(typed: string): string {
  const text = withoutControls(typed);
  const visible = [...text.matchAll(/[^\s\u200b-\u200f\u202a-\u202e\u2060]+/g)];
  const [first, last] = [visible[0], visible.at(-1)];
  return first && last ? text.slice(first.index, last.index + last[0].length) : "";
}

export function isEmailAddress(text: string): boolean {
  return /^[^\s@<>(),;:"\\.]+(\.[^\s@<>(),;:"\\.]+)*@([\p{L}\p{M}\p{N}-]+\.)+[\p{L}\p{M}\p{N}-]{2,}$/u.test(
    text,
  );
}

export function inquiryErrors(values: InquiryValues, wording: Wording): InquiryErrors {
  const errors: InquiryErrors = {};
  for (const field of inquiryFields) {
    const value = trimmed(values[field]);
    const { error, maxLength: max } = wording.fields[field];
    if (value.length > max) errors[field] = fill(wording.tooLong, { max, length: value.length });
    else if (field === "email" ? !isEmailAddress(value) : !value) errors[field] = error;
  }
  return errors;
}

export function inquiryPayload(values: InquiryValues, wording: Wording, list?: ItemList): InquiryPayload {
  const clean = inquiryValues((field) => trimmed(values[field]));
  const lines = inquiryFields.map((field) => {
    const text = escapeHtml(clean[field]).replaceAll("\n", "<br>");
    return `<p><strong>${escapeHtml(wording.fields[field].mailLabel)}:</strong> ${text}</p>`;
  });
  if (list?.items.length) {
    const items = list.items.map((item) => `<li>${escapeHtml(item)}</li>`);
    lines.push(`<p><strong>${escapeHtml(list.title)}:</strong></p>`, `<ul>${items.join("")}</ul>`);
  }
  const htmlContent = [`<p>${escapeHtml(wording.mailIntro)}</p>`, ...lines].join("\n");
  return { name: clean.name, company: clean.company, htmlContent };
}

/** The same message as a link that opens the visitor's own e-mail program. */
export function inquiryMailto(to: string, values: InquiryValues, wording: Wording, list: ItemList): string {
  const clean = inquiryValues((field) => trimmed(values[field]));
  const lines = inquiryFields.map((field) => `${wording.fields[field].mailLabel}: ${clean[field]}`);
  if (list.items.length) lines.push("", `${list.title}:`, ...list.items.map((item) => `- ${item}`));
  const body = [wording.mailIntro, "", ...lines].join("\n").replaceAll("\n", "\r\n");
  const query = new URLSearchParams({ subject: fill(wording.mailSubject, clean), body });
  // In a mailto address a plus is a plus, not a space.
  return `mailto:${to}?${query.toString().replaceAll("+", "%20")}`;
}
