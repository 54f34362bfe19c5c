// Loaded by a page that has a form.
import ky from "ky";
import type { Form } from "../model/form.ts";
import { successCode } from "../model/inquiry.ts";
import { isRecord } from "../model/json.ts";
import type { Offer } from "../model/offers.ts";
import type { SiteData } from "../model/page-data.ts";
import { payloadOf } from "../model/payload.ts";
import { paths } from "../model/routes.ts";
import type { Submission } from "../model/submission.ts";
import { inquiryAddress } from "./api-addresses.ts";
import { post } from "./api.ts";

export { refreshed } from "../model/offers.ts";

export interface Confirmation {
  reference?: string;
}

const [slowestBytesPerMs, longestWaitMs] = [10, 120_000];

/** Nothing unless the answer confirms it. Only the bundled server gives a reference. */
function confirmationIn(answer: unknown): Confirmation | undefined {
  if (!isRecord(answer) || answer.responseCode !== successCode) return undefined;
  return { reference: typeof answer.reference === "string" ? answer.reference : undefined };
}

/** Rejects when there was no readable answer. */
export const sendInquiry = async (
  form: Form,
  submission: Submission,
  site: SiteData,
): Promise<Confirmation | undefined> =>
  confirmationIn(await post(inquiryAddress(site), payloadOf(form, submission, site.inquiry, form.to), site));

/** The oldest supported browsers tell of an upload's progress through XMLHttpRequest alone. */
export function sendForm(
  address: string,
  data: FormData,
  { api }: SiteData,
  onProgress: (share: number) => void,
): Promise<Confirmation | undefined> {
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
      resolve(confirmationIn(request.response));
    };
    request.open("POST", address);
    request.setRequestHeader("Accept", "application/json");
    request.send(data);
    allowSilence();
  });
}

export const fetchOffers = ({ basePath }: SiteData): Promise<Offer[]> =>
  ky.get(basePath + paths.offers, { retry: 0 }).json();
