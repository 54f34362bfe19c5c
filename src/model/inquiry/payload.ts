// A submission in the inquiry protocol, from whose HTML the server also writes its mail.
import { type Form, forStaff, type Wording } from "./form.ts";
import { guideTotal } from "./guide-total.ts";
import type { InquiryPayload } from "./protocol.ts";
import {
  answeredLines,
  closingLines,
  firstAnswer,
  itemText,
  type Line,
  replyAddressOf,
  senderOf,
} from "./letter.ts";
import { decodeAddress } from "../site/routes.ts";
import { extras, isTicked, type Submission } from "./submission.ts";
import { type InquiryRecord, parseRecord } from "./record.ts";
import { tryParseJson } from "../content/json.ts";
import { escapeHtml, unescapeHtml } from "../content/wording.ts";
import { withoutMarks } from "../content/marks.ts";

/** `recipient` is named for an existing API, which knows nothing of forms. `record` is for the bundled server. */
export function payloadOf(
  form: Form,
  submission: Submission,
  wording: Wording,
  { recipient, record }: { recipient?: string; record?: InquiryRecord } = {},
): InquiryPayload {
  const paragraph = ([label, text]: Line): string =>
    `<p><strong>${escapeHtml(label)}:</strong> ${escapeHtml(text).replaceAll("\n", "<br>")}</p>`;
  const items = submission.items.map((item) => `<li>${escapeHtml(itemText(item, wording))}</li>`);
  const total = guideTotal(submission.items, wording, true);
  // What the server needs for the mail's headers. No visitor's text can pass for these, as it is escaped.
  const marks = [
    ` data-reply-to="${encodeURIComponent(replyAddressOf(form, submission) ?? "")}"`,
    isTicked(extras.urgent, submission.answers) ? " data-urgent" : "",
    isTrapped(form, submission) ? " data-trapped" : "",
    record ? ` data-record="${escapeHtml(JSON.stringify(record))}"` : "",
  ];
  const parts = [
    `<p${marks.join("")}>${escapeHtml(form.mailIntro)}</p>`,
    ...(recipient ? [paragraph([wording.mailFor, recipient])] : []),
    ...answeredLines(form, submission, wording).map(paragraph),
    ...(items.length > 0
      ? [
          `<p><strong>${escapeHtml(forStaff(form.itemsTitle, wording))}:</strong></p>`,
          `<ul>${items.join("")}</ul>`,
        ]
      : []),
    ...(total ? [`<p>${escapeHtml(total)}</p>`] : []),
    ...closingLines(submission, wording).map(paragraph),
  ];
  return { ...senderOf(form, submission), htmlContent: withoutMarks(parts.join("\n")) };
}

/** Reads those marks again. Another client's HTML has none. */
export function marksIn(
  htmlContent: string,
): { replyTo: string; isUrgent: boolean; isTrapped: boolean; record?: InquiryRecord } | undefined {
  const [whole, replyTo = "", urgent, trapped, record = ""] =
    /^<p data-reply-to="([^"]*)"( data-urgent)?( data-trapped)?(?: data-record="([^"]*)")?>/.exec(
      htmlContent,
    ) ?? [];
  if (!whole) return undefined;
  return {
    replyTo: decodeAddress(replyTo),
    isUrgent: Boolean(urgent),
    isTrapped: Boolean(trapped),
    record: parseRecord(tryParseJson(unescapeHtml(record))),
  };
}

/** Whether the hidden field was filled. A password manager may do so too, but only with the visitor's own details. */
function isTrapped({ fields }: Form, submission: Submission): boolean {
  const caught = firstAnswer(extras.trap, submission);
  const isOwn =
    !/https?:/i.test(caught ?? "") && fields.some(({ name }) => firstAnswer(name, submission) === caught);
  return caught !== undefined && !isOwn;
}
