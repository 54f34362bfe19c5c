import { Hono } from "hono";
import { formErrors } from "../../model/inquiry/form-errors.ts";
import { completeForm, type Form, inquiryName } from "../../model/inquiry/form.ts";
import type { SiteManifest } from "../../model/site/manifest.ts";
import { extras } from "../../model/inquiry/submission.ts";
import { apiResponse, HttpError, toHttpError } from "../http/http-error.ts";
import { type NodeEnv, refuseForeignOrigin, type RequestContext } from "../http/visitor.ts";
import { officialUrl, type Services } from "../services.ts";
import { hasPage } from "../site/pages.ts";
import { type AnswerContext, failedPage, invalidPage, thanksPage } from "./answer-page.tsx";
import { inquiryFormOf, type Intake, manifestFor, submissionOf } from "./intake.ts";
import { PostedForm } from "./posted-form.ts";
import { earlierForm, withEveryAnswer } from "./shown-form.ts";

function findForm(name: string, manifest: SiteManifest): Form | undefined {
  if (name === inquiryName) return inquiryFormOf(manifest);
  const own = manifest.forms.find((form) => form.name === name);
  return own && completeForm(own, manifest.inquiry);
}

/** Any form of the built site. A browser without scripts is answered with a page, and a program with JSON. */
export function formRoutes(services: Services, intake: Intake): Hono<NodeEnv> {
  const { site, inbox } = services;

  async function receive(context: RequestContext): Promise<Response> {
    const { req } = context;
    const manifest = manifestFor(context, site);
    const name = req.param("name") ?? "";
    const present = findForm(name, manifest);
    const wantsPage = req.header("accept")?.includes("text/html") === true;
    refuseForeignOrigin(req, officialUrl(services));
    const posted = new PostedForm({
      form: present,
      wording: manifest.inquiry,
      email: present?.to ?? manifest.contact.email,
      inbox,
      admitUpload: () => intake.admitUpload(context),
    });
    function currentAnswerContext(): AnswerContext {
      const submission = submissionOf(posted.answers, posted.uploads, manifest);
      const shown = earlierForm(name, present, submission, manifest.inquiry) ?? present;
      if (!shown) throw new HttpError(404, "The site has no such form.");
      return { manifest, form: withEveryAnswer(shown, submission), submission, takesFiles: true };
    }
    try {
      await posted.read(context, wantsPage);
      const answering = currentAnswerContext();
      const { form, submission } = answering;
      const { fileErrors, uploadError: filesRefusal, isTooLarge } = posted;
      // Past the rate limit, the form would not be taken without its files either.
      if (filesRefusal) intake.checkRate(context);
      // After a refused file, a program's other fields were not read.
      const errors =
        fileErrors.size > 0 && !wantsPage
          ? fileErrors
          : new Map([...formErrors(form, submission, manifest.inquiry, fileErrors), ...fileErrors]);
      if (errors.size > 0) {
        const { status, headers } = filesRefusal ?? { status: isTooLarge ? 413 : 400, headers: {} };
        if (wantsPage) return invalidPage(answering, errors, { status, headers });
        const message = [...errors.values()].join(" ");
        return apiResponse(status, { message, errors: Object.fromEntries(errors) }, headers);
      }
      const reference = await intake.submission(context, form, submission, posted.uploads);
      const page = posted.answers.get(extras.page) ?? "";
      return wantsPage
        ? thanksPage(answering, reference, hasPage(site, manifest, page) ? page : manifest.home)
        : apiResponse(200, { reference });
    } catch (error) {
      if (!wantsPage) throw error;
      return failedPage(currentAnswerContext(), toHttpError(error));
    } finally {
      await posted.discard();
    }
  }

  return new Hono<NodeEnv>().post("/:name", receive).all("/:name", () => {
    throw new HttpError(405, "A form is sent with POST.", { Allow: "POST" });
  });
}
