import { createHash } from "node:crypto";
import {
  type InquiryErrors,
  type InquiryField,
  inquiryFields,
  type InquiryValues,
  inputKinds,
} from "../../model/inquiry.ts";
import type { SiteManifest } from "../../model/manifest.ts";
import { documentTitle, escapeHtml, fill, telephoneHref } from "../../model/wording.ts";
import type { Refusal } from "../http/refusal.ts";

/** What a browser without scripts posted. */
export interface FilledForm {
  /** The route that holds the form. */
  page: string;
  values: InquiryValues;
}

const style = `
body { max-width: 37.5rem; margin: 0 auto; padding: 1rem 1rem 3rem; font: 1rem/1.5 system-ui, sans-serif; color: #1b1f23 }
h1 { font-size: 1.5rem }
a { color: inherit }
label { display: block; margin-top: 1.25rem; font-weight: 600 }
input, textarea { box-sizing: border-box; width: 100%; padding: .6rem; border: 1px solid #646b73; border-radius: .375rem; font: inherit }
button { margin-top: 1.5rem; padding: .7rem 2rem; border: 0; border-radius: .375rem; font: inherit; color: #fff; background: #1b1f23 }
[aria-invalid] { border: 2px solid #b3261e }
[role=alert] { padding: .25rem 1rem; border-left: .25rem solid #b3261e; background: #fdf3f2 }
.error, .limit { margin: .25rem 0 }
.error { color: #b3261e }
`;

const styleHash = createHash("sha256").update(style).digest("base64");
const policy = `default-src 'none'; style-src 'sha256-${styleHash}'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'`;

function fieldHtml(
  { inquiry }: SiteManifest,
  field: InquiryField,
  value: string,
  errors: InquiryErrors,
): string {
  const { label, maxLength: max } = inquiry.fields[field];
  const { type, autoComplete } = inputKinds[field];
  const error = errors[field];
  const note = error ?? (field === "description" ? fill(inquiry.limit, { max }) : undefined);
  const isFirstFaulty = field === inquiryFields.find((each) => errors[each]);
  const attributes = [
    `id="${field}" name="${field}" required`,
    note && `aria-describedby="${field}-note"`,
    error && 'aria-invalid="true"',
    isFirstFaulty && "autofocus",
  ]
    .filter(Boolean)
    .join(" ");
  return [
    `<label for="${field}">${escapeHtml(label)}</label>`,
    note ? `<p id="${field}-note" class="${error ? "error" : "limit"}">${escapeHtml(note)}</p>` : "",
    // A browser drops the first line break in a textarea, so that one must not be the visitor's.
    field === "description"
      ? `<textarea ${attributes} rows="8">\n${escapeHtml(value)}</textarea>`
      : `<input ${attributes} type="${type}" autocomplete="${autoComplete}" value="${escapeHtml(value)}">`,
  ].join("");
}

/** With no action, the form posts to the address that this page came from. */
function formHtml(manifest: SiteManifest, { page, values }: FilledForm, errors: InquiryErrors): string {
  return `<form method="post" novalidate>
<p>${escapeHtml(manifest.inquiry.required)}</p>
<input type="hidden" name="page" value="${escapeHtml(page)}">
${inquiryFields.map((field) => fieldHtml(manifest, field, values[field], errors)).join("\n")}
<button type="submit">${escapeHtml(manifest.inquiry.submit)}</button>
</form>`;
}

function pageResponse(
  { name, language, basePath, home }: SiteManifest,
  summary: string,
  content: string,
  { status, headers }: { status: number; headers?: Record<string, string> },
): Response {
  const firstSentence = summary.split(/(?<=[.!?])\s/)[0] ?? summary;
  const html = `<!DOCTYPE html>
<html lang="${escapeHtml(language)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(documentTitle(firstSentence, name))}</title>
<style>${style}</style>
</head>
<body>
<main>
<h1><a href="${escapeHtml(basePath + home)}">${escapeHtml(name)}</a></h1>
${content}
</main>
</body>
</html>
`;
  return new Response(html, {
    status,
    headers: {
      "Content-Type": "text/html; charset=utf-8",
      "Content-Security-Policy": policy,
      "Cache-Control": "no-store",
      ...headers,
    },
  });
}

export function invalidPage(
  manifest: SiteManifest,
  form: FilledForm,
  errors: InquiryErrors,
  status: number,
): Response {
  return pageResponse(manifest, Object.values(errors).join(" "), formHtml(manifest, form, errors), {
    status,
  });
}

export function failedPage(manifest: SiteManifest, form: FilledForm, refusal: Refusal): Response {
  const { inquiry, contact } = manifest;
  const content = `<div role="alert">
<p>${escapeHtml(inquiry.failed)}</p>
<p><a href="${telephoneHref(contact.phone)}">${escapeHtml(contact.phone)}</a></p>
<p><a href="mailto:${escapeHtml(contact.email)}">${escapeHtml(contact.email)}</a></p>
</div>
${formHtml(manifest, form, {})}`;
  return pageResponse(manifest, inquiry.failed, content, refusal);
}

/** For a form that names no page of this site to return to. */
export function thanksPage(manifest: SiteManifest): Response {
  const { thanks } = manifest.inquiry;
  return pageResponse(manifest, thanks, `<p role="status">${escapeHtml(thanks)}</p>`, { status: 200 });
}
