import { Hono } from "hono";
import {
  inquiryErrors,
  type InquiryPayload,
  inquiryPayload,
  inquiryValues,
  sentAnchor,
} from "../../model/inquiry.ts";
import { largestBody, readBody, readJsonObject, requiredText, tooLarge } from "../http/body.ts";
import { redirect } from "../http/redirect.ts";
import { apiResponse, Refusal, refusalOf } from "../http/refusal.ts";
import { type NodeEnv, refuseForeignOrigin, type RequestContext, visitorAddress } from "../http/visitor.ts";
import { composeMessage, envelopeOf } from "../inquiries/message.ts";
import { officialUrl, type Services } from "../services.ts";
import { hasPage } from "../site/pages.ts";
import { type FilledForm, failedPage, invalidPage, thanksPage } from "./form-page.ts";
import { RateLimit } from "./rate-limit.ts";

/** A name and a company go into mail headers, whose size mail servers limit. */
const longestName = 1000;

/** A form is read well past the size that is accepted, so that its text can be handed back. */
const largestFormKept = 4 * largestBody;

const isForm = ({ req }: RequestContext): boolean =>
  /^application\/x-www-form-urlencoded\b/i.test(req.header("content-type") ?? "");

export function inquiryRoutes(services: Services): Hono<NodeEnv> {
  const { settings, site, inbox, courier } = services;
  const rateLimit = new RateLimit(settings.rateLimit);

  function checkCaller({ req }: RequestContext): void {
    refuseForeignOrigin(req, officialUrl(services));
    const { companyCode } = site.manifest;
    if ((req.param("companyCode") ?? companyCode) !== companyCode) {
      throw new Refusal(404, "No company has this code.");
    }
  }

  async function accept(context: RequestContext, payload: InquiryPayload): Promise<void> {
    const uncount = rateLimit.admit(visitorAddress(context, settings.proxyCount));
    const { manifest } = site;
    const envelope = envelopeOf(settings, manifest);
    const id = await inbox
      .store(payload, (newId) => composeMessage(newId, payload, manifest, envelope))
      .catch((error: unknown) => {
        uncount();
        throw error;
      });
    if (id) courier?.send(id);
  }

  async function fromJson(context: RequestContext): Promise<Response> {
    checkCaller(context);
    const body = await readJsonObject(context);
    const { name, company } = site.manifest.inquiry.fields;
    await accept(context, {
      name: requiredText(body, "name", Math.max(longestName, name.maxLength)),
      company: requiredText(body, "company", Math.max(longestName, company.maxLength)),
      htmlContent: requiredText(body, "htmlContent"),
    });
    return apiResponse(200);
  }

  async function fromForm(context: RequestContext): Promise<Response> {
    const { manifest } = site;
    let form: FilledForm = { page: "", values: inquiryValues(() => "") };
    try {
      const body = await readBody(context, largestFormKept);
      const fields = new URLSearchParams(body.toString());
      form = { page: fields.get("page") ?? "", values: inquiryValues((field) => fields.get(field) ?? "") };
      checkCaller(context);
      const isTooLarge = body.length > largestBody;
      const errors = inquiryErrors(form.values, manifest.inquiry);
      if (Object.keys(errors).length) return invalidPage(manifest, form, errors, isTooLarge ? 413 : 400);
      if (isTooLarge) throw tooLarge();
      await accept(context, inquiryPayload(form.values, manifest.inquiry));
    } catch (error) {
      return failedPage(manifest, form, refusalOf(error));
    }
    if (!hasPage(site, manifest, form.page)) return thanksPage(manifest);
    return redirect(`${manifest.basePath}${form.page}#${sentAnchor}`, 303);
  }

  const routes = ["/register", "/:companyCode/customerInquiry"];
  const app = new Hono<NodeEnv>();
  app.on("POST", routes, (context) => (isForm(context) ? fromForm(context) : fromJson(context)));
  app.on("ALL", routes, () => {
    throw new Refusal(405, "An inquiry is sent with POST.", { Allow: "POST" });
  });
  return app;
}
