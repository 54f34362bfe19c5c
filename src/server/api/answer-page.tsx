// What a visitor without scripts gets back: the form again, or the thanks.
import { createHash } from "node:crypto";
import { createElement, type ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import fieldStyles from "../../form-markup/fields.css?raw";
import { FormFields } from "../../form-markup/fields.tsx";
import { ItemList, Subjects } from "../../form-markup/items.tsx";
import { InquiryReference } from "../../form-markup/reference.tsx";
import sheetStyles from "../../form-markup/lab/sheet.css?raw";
import { Sheet } from "../../form-markup/lab/sheet.tsx";
import { type FormErrors, lostFiles, waitMessage } from "../../model/inquiry/form-errors.ts";
import { type Form, inquiryName } from "../../model/inquiry/form.ts";
import { receiptOf, recordOf } from "../../model/inquiry/record.ts";
import type { LocalManifest } from "../../model/site/manifest.ts";
import type { RichText } from "../../model/content/rich-text.ts";
import { isRoute, withBase } from "../../model/site/routes.ts";
import { extras, isTicked, type Submission } from "../../model/inquiry/submission.ts";
import { documentTitle, fillGaps, telephoneHref } from "../../model/content/wording.ts";
import type { HttpError } from "../http/http-error.ts";
import keepReceipt from "./keep-receipt.js?raw";
import pageStyles from "./answer-page.css?raw";

export interface AnswerContext {
  manifest: LocalManifest;
  form: Form;
  submission: Submission;
  /** Where files cannot be sent, as on the inquiry protocol's routes. */
  takesFiles: boolean;
}

type ResponseStatus = { status: number; headers?: Record<string, string> };

const noop = (): void => undefined;

const policyHash = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

function renderPhrase(text: RichText, manifest: LocalManifest): ReactNode {
  const { basePath, prefix } = manifest;
  return text.map((node, key) => {
    if (typeof node === "string") return node;
    const href = node.href && withBase(basePath + (isRoute(node.href) ? prefix : ""), node.href);
    return createElement(node.tag, { key, href }, node.children && renderPhrase(node.children, manifest));
  });
}

/** A page cannot hand files back. Each stays wanted, and so holds up the form, until it is chosen again or unticked. */
function FilesToChooseAgain(props: AnswerContext & { errors: FormErrors; field: string }): ReactNode {
  const {
    manifest: { inquiry },
    submission,
    errors,
    field,
  } = props;
  const lost = lostFiles(field, submission);
  const wanted = [...new Set(submission.answers.getAll(field))].filter(
    (name) => name && (lost.includes(name) || !errors.get(field)?.includes(name)),
  );
  return wanted.map((name) => (
    <label key={name} className="tick">
      <input type="checkbox" name={field} value={name} defaultChecked />
      <span>{`${fillGaps(inquiry.chooseAgain, { names: name })} (${inquiry.sendWithout})`}</span>
    </label>
  ));
}

/** With no action, the form posts to the address that this page came from. */
function RefilledForm(props: AnswerContext & { errors: FormErrors }): ReactNode {
  const { manifest, form, submission, takesFiles, errors } = props;
  const { inquiry: wording, contact } = manifest;
  const { answers, items } = submission;
  return (
    <form
      className="inquiry-form"
      method="post"
      encType={takesFiles ? "multipart/form-data" : undefined}
      noValidate
    >
      {items.length > 0 &&
        (form.name === inquiryName ? (
          <ItemList
            title={form.itemsTitle}
            idPrefix="form"
            focusesError
            {...{ items, wording, errors }}
            isUrgent={isTicked(extras.urgent, answers)}
          />
        ) : (
          <Subjects title={form.itemsTitle} items={items} />
        ))}
      <FormFields
        {...{ form, wording, answers, errors }}
        idPrefix="form"
        page={answers.get(extras.page) ?? ""}
        cameFrom={answers.get(extras.cameFrom) ?? undefined}
        focusesError
        noFiles={takesFiles ? undefined : fillGaps(wording.filesByEmail, { email: contact.email })}
        Help={({ text }) => renderPhrase(text, manifest)}
        onChange={noop}
        onFiles={noop}
        underFiles={({ name }) => <FilesToChooseAgain {...props} field={name} />}
      />
      <button type="submit">{form.submit}</button>
    </form>
  );
}

function pageResponse(
  { manifest, form }: AnswerContext,
  summary: string,
  content: ReactNode,
  { status, headers }: ResponseStatus,
): Response {
  const { name, language, basePath, prefix, home, colours } = manifest;
  const styles = `:root{--heading:${colours.brand};--accent:${colours.accent}}${pageStyles}${fieldStyles}${sheetStyles}`;
  const html = renderToStaticMarkup(
    <html lang={language}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{documentTitle(summary.split(/(?<=[.!?])\s/)[0] ?? summary, name)}</title>
        <style dangerouslySetInnerHTML={{ __html: styles }} />
      </head>
      <body>
        <main>
          <h1>
            <a href={basePath + prefix + home}>{name}</a>
          </h1>
          {form.title && <h2>{form.title}</h2>}
          {content}
        </main>
      </body>
    </html>,
  );
  return new Response(`<!DOCTYPE html>${html}`, {
    status,
    headers: {
      "Content-Type": "text/html; charset=utf-8",
      "Content-Security-Policy": `default-src 'none'; style-src ${policyHash(styles)}; script-src ${policyHash(keepReceipt)}; form-action 'self'; base-uri 'none'; frame-ancestors 'none'`,
      "Cache-Control": "no-store",
      ...headers,
    },
  });
}

export function invalidPage(answering: AnswerContext, errors: FormErrors, status: ResponseStatus): Response {
  const summary = [...errors.values()].join(" ");
  return pageResponse(answering, summary, <RefilledForm {...answering} errors={errors} />, status);
}

export function failedPage(answering: AnswerContext, refusal: HttpError): Response {
  const { inquiry, contact } = answering.manifest;
  const message =
    refusal.status === 429 ? waitMessage(refusal.headers["Retry-After"], inquiry) : inquiry.failed;
  const content = (
    <>
      <div className="outcome failure" role="alert">
        <p>{message}</p>
        <a href={telephoneHref(contact.phone)}>{contact.phone}</a>
        <a href={`mailto:${contact.email}`}>{contact.email}</a>
      </div>
      <RefilledForm {...answering} errors={new Map()} />
    </>
  );
  return pageResponse(answering, message, content, refusal);
}

/** `route` is the page to go back to. Printing gives the sheet alone. */
export function thanksPage(answering: AnswerContext, reference: string, route: string): Response {
  const { manifest, form, submission } = answering;
  const { inquiry: wording, basePath, prefix, offers } = manifest;
  const record = recordOf(form, submission, manifest);
  const content = (
    <>
      <div className={form.hasSheet ? "outcome" : "outcome without-sheet"} role="status">
        <p>{form.thanks}</p>
        <InquiryReference reference={reference} wording={wording} />
        {form.hasSheet && <p>{wording.sheet.printBelow}</p>}
        <a href={basePath + prefix + route}>{wording.backToSite}</a>
      </div>
      {form.hasSheet && <Sheet site={manifest} {...{ wording, offers, record, reference }} />}
      <script
        data-receipt={JSON.stringify(receiptOf(reference, record))}
        dangerouslySetInnerHTML={{ __html: keepReceipt }}
      />
    </>
  );
  return pageResponse(answering, form.thanks, content, { status: 200 });
}
