import { type Form, formAddress, inquiryForm } from "../../model/inquiry/form.ts";
import type { InquiryPayload } from "../../model/inquiry/protocol.ts";
import { payloadOf } from "../../model/inquiry/payload.ts";
import { type LocalManifest, manifestIn, type SiteManifest } from "../../model/site/manifest.ts";
import { refreshed } from "../../model/inquiry/offers.ts";
import { type Attachment, extras, itemsIn, type Submission } from "../../model/inquiry/submission.ts";
import { type RequestContext, visitedUrl, visitorAddress } from "../http/visitor.ts";
import { composeMessage, envelopeOf, type Letter, type Upload } from "../inquiries/message.ts";
import { textOf } from "../inquiries/paragraphs.ts";
import { readPayload } from "../inquiries/read-payload.ts";
import { referenceOf } from "../inquiries/reference.ts";
import { type Evidence, Suspicion } from "../inquiries/suspicion.ts";
import { officialUrl, type Services } from "../services.ts";
import type { BuiltSite } from "../site/built-site.ts";
import { hasPage } from "../site/pages.ts";
import { RateLimit } from "./rate-limit.ts";
import { UploadLimit, type UploadPermit } from "./upload-limit.ts";

/** A translated form names its language in its address, since that is needed before its fields are read. */
export const manifestFor = ({ req }: RequestContext, { manifest }: BuiltSite): LocalManifest =>
  manifestIn(manifest, req.query("language"));

export const inquiryFormOf = ({ inquiry, itemsTitle }: SiteManifest): Form =>
  inquiryForm(inquiry, itemsTitle);

/** A name and a company go into mail headers, whose size mail servers limit. */
export const longestSender = ({ inquiry: { fields } }: SiteManifest): Record<"name" | "company", number> => ({
  name: Math.max(1000, fields.name.maxLength),
  company: Math.max(1000, fields.company.maxLength),
});

/** What is asked for goes by the names that the site has for it. */
export const submissionOf = (
  answers: URLSearchParams,
  files: Attachment[],
  { offers }: SiteManifest,
): Submission => ({
  answers,
  files,
  items: refreshed(itemsIn(answers), offers),
});

/** Every way of sending ends here. Each method resolves to the reference, once the inquiry is on disk. */
export class Intake {
  readonly #services: Services;
  readonly #rateLimit: RateLimit;
  readonly #uploadLimit: UploadLimit;
  readonly #suspicion = new Suspicion();

  constructor(services: Services) {
    this.#services = services;
    this.#rateLimit = new RateLimit(services.settings.rateLimit, "inquiries");
    this.#uploadLimit = new UploadLimit(services.inbox.room, services.settings.rateLimit);
  }

  /** Before a post's first file is written. */
  admitUpload(context: RequestContext): UploadPermit {
    const address = visitorAddress(context, this.#services.settings.proxyCount);
    // An inquiry counts once it is whole. One that would be refused then need not be written now.
    const uncount = this.#rateLimit.admit(address);
    uncount();
    return this.#uploadLimit.admit(address);
  }

  /** By the inquiry protocol. A browser says that it posts from one of the site's pages. */
  payload(context: RequestContext, payload: InquiryPayload): Promise<string> {
    const page =
      context.req.header("sec-fetch-site") === "same-origin" || context.req.header("origin")
        ? "loaded"
        : "unknown";
    return this.#accept(context, inquiryFormOf(this.#services.site.manifest), payload, page, []);
  }

  /** A form's own fields. Only a page gives its route to the form. */
  submission(
    context: RequestContext,
    form: Form,
    submission: Submission,
    uploads: Upload[],
  ): Promise<string> {
    const { site } = this.#services;
    const route = submission.answers.get(extras.page) ?? "";
    // A robot copies a form's action, whereas a program that is written for this route may know no page.
    const isForPrograms =
      context.req.path.startsWith(formAddress("")) && !context.req.header("accept")?.includes("text/html");
    const page = hasPage(site, site.manifest, route) ? "loaded" : isForPrograms ? "unknown" : "not loaded";
    const { name, company, htmlContent } = payloadOf(form, submission, manifestFor(context, site).inquiry);
    // The text has both of them whole.
    const longest = longestSender(site.manifest);
    const sender = { name: name.slice(0, longest.name), company: company.slice(0, longest.company) };
    return this.#accept(context, form, { ...sender, htmlContent }, page, uploads);
  }

  async #accept(
    context: RequestContext,
    form: Form,
    payload: InquiryPayload,
    page: Evidence["page"],
    uploads: Upload[],
  ): Promise<string> {
    const { settings, site, inbox, courier } = this.#services;
    const uncount = this.#rateLimit.admit(visitorAddress(context, settings.proxyCount));
    const { manifest } = site;
    const { hiddenLinks, isTrapped, ...read } = readPayload(payload, manifest);
    const suspicions = this.#suspicion.reasons({
      name: payload.name,
      text: read.paragraphs.map(textOf).join("\n"),
      hiddenLinks,
      replyTo: read.replyTo,
      ownHosts: [visitedUrl(context.req, officialUrl(this.#services)).hostname.replace(/^www\./, "")],
      page,
      isTrapped,
    });
    const letter: Letter = { ...read, form, suspicions, uploads };
    const envelope = envelopeOf(settings, manifest, form.to);
    const { id, isNew } = await inbox
      .store(letter, (newId) => composeMessage(newId, letter, manifest, envelope))
      .catch((error: unknown) => {
        uncount();
        throw error;
      });
    if (isNew) courier?.send(id);
    return referenceOf(id);
  }
}
