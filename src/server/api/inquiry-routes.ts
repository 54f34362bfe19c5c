// The two routes of the inquiry protocol. Each takes JSON, or the fields of a form posted without scripts.
import { Hono } from "hono";
import { formErrors } from "../../model/inquiry/form-errors.ts";
import { withoutFileFields } from "../../model/inquiry/form.ts";
import { sentAnchor } from "../../model/inquiry/protocol.ts";
import { extras } from "../../model/inquiry/submission.ts";
import { maxBodyBytes, readBody, readJsonObject, requiredText, bodyTooLarge } from "../http/body.ts";
import { redirect } from "../http/redirect.ts";
import { apiResponse, HttpError, toHttpError } from "../http/http-error.ts";
import { type NodeEnv, refuseForeignOrigin, type RequestContext } from "../http/visitor.ts";
import { officialUrl, type Services } from "../services.ts";
import { hasPage } from "../site/pages.ts";
import { type AnswerContext, failedPage, invalidPage, thanksPage } from "./answer-page.tsx";
import { inquiryFormOf, type Intake, maxSenderLengths, manifestFor, submissionOf } from "./intake.ts";
import { maxParts, tooMuchText } from "./posted-form.ts";
import { earlierForm, withEveryAnswer } from "./shown-form.ts";

/** A form is read well past the size that is accepted, so that its text can be handed back. */
const maxFormBytesRead = 4 * maxBodyBytes;

const isForm = ({ req }: RequestContext): boolean =>
  /^application\/x-www-form-urlencoded\b/i.test(req.header("content-type") ?? "");

export function inquiryRoutes(services: Services, intake: Intake): Hono<NodeEnv> {
  const { site } = services;

  function checkCaller({ req }: RequestContext): void {
    refuseForeignOrigin(req, officialUrl(services));
    const { companyCode } = site.manifest;
    if ((req.param("companyCode") ?? companyCode) !== companyCode)
      throw new HttpError(404, "No company has this code.");
  }

  async function fromJson(context: RequestContext): Promise<Response> {
    checkCaller(context);
    const body = await readJsonObject(context);
    const longest = maxSenderLengths(site.manifest);
    const reference = await intake.payload(context, {
      name: requiredText(body, "name", longest.name),
      company: requiredText(body, "company", longest.company),
      htmlContent: requiredText(body, "htmlContent"),
    });
    return apiResponse(200, { reference });
  }

  async function fromForm(context: RequestContext): Promise<Response> {
    const manifest = manifestFor(context, site);
    const present = inquiryFormOf(manifest);
    const answering: AnswerContext = {
      manifest,
      form: present,
      submission: submissionOf(new URLSearchParams(), [], manifest),
      takesFiles: false,
    };
    try {
      const body = await readBody(context, maxFormBytesRead);
      const answers = new URLSearchParams(body.toString());
      if (answers.size > maxParts) throw tooMuchText();
      const submission = (answering.submission = submissionOf(answers, [], manifest));
      // First, so that another site cannot have its own questions shown under this one's name.
      checkCaller(context);
      const shown = earlierForm(present.name, present, submission, manifest.inquiry) ?? present;
      const form = (answering.form = withEveryAnswer(shown, submission));
      const isTooLarge = body.length > maxBodyBytes;
      const errors = formErrors(withoutFileFields(form), submission, manifest.inquiry);
      if (errors.size > 0) return invalidPage(answering, errors, { status: isTooLarge ? 413 : 400 });
      if (isTooLarge) throw bodyTooLarge();
      const reference = await intake.submission(context, form, submission, []);
      const page = submission.answers.get(extras.page) ?? "";
      if (!hasPage(site, manifest, page)) return thanksPage(answering, reference, manifest.home);
      return redirect(`${manifest.basePath}${manifest.prefix}${page}#${sentAnchor}`, 303);
    } catch (error) {
      return failedPage(answering, toHttpError(error));
    }
  }

  const routes = ["/register", "/:companyCode/customerInquiry"];
  const app = new Hono<NodeEnv>();
  app.on("POST", routes, (context) => (isForm(context) ? fromForm(context) : fromJson(context)));
  app.on("ALL", routes, () => {
    throw new HttpError(405, "An inquiry is sent with POST.", { Allow: "POST" });
  });
  return app;
}
