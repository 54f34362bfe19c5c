import { type Form, formAddress, inquiryForm } from "../../model/inquiry/form.ts";
import type { InquiryPayload } from "../../model/inquiry/protocol.ts";
import { payloadOf } from "../../model/inquiry/payload.ts";
import { type LocalManifest, manifestIn, type SiteManifest } from "../../model/site/manifest.ts";
import { recordOf } from "../../model/inquiry/record.ts";
import { refreshItems, withTerms } from "../../model/inquiry/offers.ts";
import { type Attachment, extras, itemsIn, type Submission } from "../../model/inquiry/submission.ts";
import { type RequestContext, visitedUrl, visitorAddress } from "../http/visitor.ts";
import { composeMessage, envelopeOf, type Letter, type UploadedFile } from "../inquiries/message.ts";
import { joinRuns } from "../inquiries/paragraphs.ts";
import { readPayload } from "../inquiries/read-payload.ts";
import { referenceOf } from "../inquiries/reference.ts";
import { type SpamEvidence, SpamFilter } from "../inquiries/spam-filter.ts";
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
export const maxSenderLengths = ({
  inquiry: { fields },
}: SiteManifest): Record<"name" | "company", number> => ({
  name: Math.max(1000, fields.name.maxLength),
  company: Math.max(1000, fields.company.maxLength),
});

/** The requested tests get the names that the site has for them now, whatever names were posted. */
export function submissionOf(answers: URLSearchParams, files: Attachment[], site: SiteManifest): Submission {
  return { answers, files, items: withTerms(refreshItems(itemsIn(answers), site.offers), site.offers) };
}

/** Stores an inquiry from any route. Each method resolves to its reference once it is on disk. */
export class Intake {
  readonly #services: Services;
  readonly #rateLimit: RateLimit;
  readonly #uploadLimit: UploadLimit;
  readonly #suspicion = new SpamFilter();

  constructor(services: Services) {
    this.#services = services;
    this.#rateLimit = new RateLimit(services.settings.rateLimit, "inquiries");
    this.#uploadLimit = new UploadLimit(services.inbox.room, services.settings.rateLimit);
  }

  /** Throws if the address is over the rate limit, without counting a use. */
  checkRate(context: RequestContext): void {
    const uncount = this.#rateLimit.admit(visitorAddress(context, this.#services.settings.proxyCount));
    uncount();
  }

  /** Call this before a post's first file is written. It throws if the address is over a limit. */
  admitUpload(context: RequestContext): UploadPermit {
    this.checkRate(context);
    return this.#uploadLimit.admit(visitorAddress(context, this.#services.settings.proxyCount));
  }

  /** Accepts the inquiry protocol's JSON. A browser's headers show that it was posted from one of the site's pages. */
  payload(context: RequestContext, payload: InquiryPayload): Promise<string> {
    const page =
      context.req.header("sec-fetch-site") === "same-origin" || context.req.header("origin")
        ? "loaded"
        : "unknown";
    return this.#accept(context, inquiryFormOf(this.#services.site.manifest), payload, page, []);
  }

  /** Accepts a form's fields. A valid route among them shows that one of the site's pages was loaded. */
  submission(
    context: RequestContext,
    form: Form,
    submission: Submission,
    uploads: UploadedFile[],
  ): Promise<string> {
    const { site } = this.#services;
    const route = submission.answers.get(extras.page) ?? "";
    // A missing page counts toward spam, except for an API client, which has no page to name.
    const isForPrograms =
      context.req.path.startsWith(formAddress("")) && !context.req.header("accept")?.includes("text/html");
    const page = hasPage(site, site.manifest, route) ? "loaded" : isForPrograms ? "unknown" : "not loaded";
    const manifest = manifestFor(context, site);
    const record = recordOf(form, submission, manifest);
    const { name, company, htmlContent } = payloadOf(form, submission, manifest.inquiry, { record });
    // Only the mail's headers get the shortened name and company. Its body has them in full.
    const longest = maxSenderLengths(site.manifest);
    const sender = { name: name.slice(0, longest.name), company: company.slice(0, longest.company) };
    return this.#accept(context, form, { ...sender, htmlContent }, page, uploads);
  }

  async #accept(
    context: RequestContext,
    form: Form,
    payload: InquiryPayload,
    page: SpamEvidence["page"],
    uploads: UploadedFile[],
  ): Promise<string> {
    const { settings, site, inbox, courier } = this.#services;
    const uncount = this.#rateLimit.admit(visitorAddress(context, settings.proxyCount));
    const { manifest } = site;
    const { hiddenLinks, isTrapped, ...read } = readPayload(payload, manifest);
    const suspicions = this.#suspicion.reasons({
      name: payload.name,
      text: read.paragraphs.map(joinRuns).join("\n"),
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
