// Loaded by a page that has a form.
import ky, { HTTPError } from "ky";
import { type FormErrors, waitMessage } from "../model/inquiry/form-errors.ts";
import { type Form, formAddress, inquiryName } from "../model/inquiry/form.ts";
import { isRecord, asText } from "../model/content/json.ts";
import type { Offer } from "../model/inquiry/offers.ts";
import type { SiteData } from "../model/site/page-data.ts";
import { payloadOf } from "../model/inquiry/payload.ts";
import { recordOf } from "../model/inquiry/record.ts";
import { paths } from "../model/site/routes.ts";
import type { Submission } from "../model/inquiry/submission.ts";
import { hasBundledServer, inquiryAddress, successCode } from "../model/api/addresses.ts";
import { post } from "./api.ts";

/** How a send ended. Only the bundled server gives a reference, or messages for the fields. */
export type Delivery =
  | { status: "sent"; reference?: string }
  | { status: "invalid"; refusals: FormErrors }
  | { status: "failed"; reason?: string };

const [slowestBytesPerMs, longestWaitMs] = [10, 120_000];

const confirmationIn = (answer: unknown): Delivery | undefined =>
  isRecord(answer) && answer.responseCode === successCode
    ? { status: "sent", reference: asText(answer.reference) }
    : undefined;

function refusalIn(answer: unknown): Delivery | undefined {
  if (!isRecord(answer) || !isRecord(answer.errors)) return undefined;
  const refusals = new Map(Object.entries(answer.errors).map(([name, message]) => [name, String(message)]));
  return { status: "invalid", refusals };
}

const failure = ({ inquiry }: SiteData, httpStatus?: number, retryAfter?: string | null): Delivery => ({
  status: "failed",
  reason: httpStatus === 429 ? waitMessage(retryAfter, inquiry) : undefined,
});

async function postInquiry(form: Form, submission: Submission, site: SiteData): Promise<Delivery> {
  const record = hasBundledServer(site) ? recordOf(form, submission, site) : undefined;
  const payload = payloadOf(form, submission, site.inquiry, { recipient: form.to, record });
  try {
    return confirmationIn(await post(inquiryAddress(site), payload, site)) ?? failure(site);
  } catch (error) {
    const response = error instanceof HTTPError ? error.response : undefined;
    return failure(site, response?.status, response?.headers.get("Retry-After"));
  }
}

/** The oldest supported browsers tell of an upload's progress through XMLHttpRequest alone. */
function postForm(
  name: string,
  data: FormData,
  site: SiteData,
  onProgress: (share: number) => void,
): Promise<Delivery> {
  return new Promise((resolve) => {
    const request = Object.assign(new XMLHttpRequest(), { responseType: "json" });
    let timer: ReturnType<typeof setTimeout> | undefined;
    // A slow link may take minutes, so only a silence ends it. What counts as sent may still wait in the phone.
    function allowSilence(extraMs = 0): void {
      clearTimeout(timer);
      timer = setTimeout(() => request.abort(), site.api.timeoutMs + extraMs);
    }
    request.upload.onprogress = ({ loaded, total }) => {
      allowSilence(Math.min(loaded / slowestBytesPerMs, longestWaitMs));
      onProgress(loaded / total);
    };
    request.onloadend = () => {
      clearTimeout(timer);
      const { response, status } = request;
      resolve(
        confirmationIn(response) ??
          refusalIn(response) ??
          failure(site, status, request.getResponseHeader("Retry-After")),
      );
    };
    request.open("POST", formAddress(name) + (site.languageQuery ?? ""));
    request.setRequestHeader("Accept", "application/json");
    request.send(data);
    allowSilence();
  });
}

/** Sends by the inquiry protocol, unless the bundled server has a form of the site's own or files to take. */
export function deliver(
  { form, submission, site }: { form: Form; submission: Submission; site: SiteData },
  files: Map<string, File[]>,
  onProgress: (share: number) => void,
): Promise<Delivery> {
  if (!hasBundledServer(site) || (form.name === inquiryName && submission.files.length === 0))
    return postInquiry(form, submission, site);
  const data = new FormData();
  for (const [field, answer] of submission.answers) data.append(field, answer);
  for (const [field, chosen] of files) for (const file of chosen) data.append(field, file);
  return postForm(form.name, data, site, onProgress);
}

export const fetchOffers = ({ routeBase }: SiteData): Promise<Offer[]> =>
  ky.get(routeBase + paths.offers, { retry: 0 }).json();
