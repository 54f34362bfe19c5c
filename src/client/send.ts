// Loaded by a page that has a form.
import ky from "ky";
import type { Form } from "../model/inquiry/form.ts";
import { isRecord } from "../model/content/json.ts";
import { type Offer, refreshItems } from "../model/inquiry/offers.ts";
import type { SiteData } from "../model/site/page-data.ts";
import { payloadOf } from "../model/inquiry/payload.ts";
import { paths } from "../model/site/routes.ts";
import type { Submission } from "../model/inquiry/submission.ts";
import { inquiryAddress, successCode } from "../model/api/addresses.ts";
import { post } from "./api.ts";

export { refreshItems };

export interface Confirmation {
  reference?: string;
}

/** The bundled server's validation messages, in the visitor's language. */
export interface Objection {
  reason: string;
}

const [slowestBytesPerMs, longestWaitMs] = [10, 120_000];

/** Undefined unless the response confirms receipt. Only the bundled server gives a reference. */
function confirmationIn(answer: unknown): Confirmation | undefined {
  if (!isRecord(answer) || answer.responseCode !== successCode) return undefined;
  return { reference: typeof answer.reference === "string" ? answer.reference : undefined };
}

const objectionIn = (answer: unknown): Objection | undefined =>
  isRecord(answer) && isRecord(answer.errors)
    ? { reason: Object.values(answer.errors).join(" ") }
    : undefined;

/** Rejects when there was no readable answer. */
export async function sendInquiry(
  form: Form,
  submission: Submission,
  site: SiteData,
): Promise<Confirmation | undefined> {
  // The offers have each test's name for the staff. Without them, it goes as the visitor read it.
  const offers =
    site.languageQuery && submission.items.length > 0 && (await fetchOffers(site).catch(() => []));
  const items = offers ? refreshItems(submission.items, offers) : submission.items;
  const payload = payloadOf(form, { ...submission, items }, site.inquiry, form.to);
  return confirmationIn(await post(inquiryAddress(site), payload, site));
}

/** The oldest supported browsers tell of an upload's progress through XMLHttpRequest alone. */
export function sendForm(
  address: string,
  data: FormData,
  { api, languageQuery = "" }: SiteData,
  onProgress: (share: number) => void,
): Promise<Confirmation | Objection | undefined> {
  return new Promise((resolve) => {
    const request = Object.assign(new XMLHttpRequest(), { responseType: "json" });
    let timer: ReturnType<typeof setTimeout> | undefined;
    // A slow link may take minutes, so only a silence ends it. What counts as sent may still wait in the phone.
    function allowSilence(extraMs = 0): void {
      clearTimeout(timer);
      timer = setTimeout(() => request.abort(), api.timeoutMs + extraMs);
    }
    request.upload.onprogress = ({ loaded, total }) => {
      allowSilence(Math.min(loaded / slowestBytesPerMs, longestWaitMs));
      onProgress(loaded / total);
    };
    request.onloadend = () => {
      clearTimeout(timer);
      resolve(confirmationIn(request.response) ?? objectionIn(request.response));
    };
    request.open("POST", address + languageQuery);
    request.setRequestHeader("Accept", "application/json");
    request.send(data);
    allowSilence();
  });
}

export const fetchOffers = ({ routeBase }: SiteData): Promise<Offer[]> =>
  ky.get(routeBase + paths.offers, { retry: 0 }).json();
