import type { InquiryPayload } from "../../model/inquiry/protocol.ts";
import type { SiteManifest } from "../../model/site/manifest.ts";
import { marksIn } from "../../model/inquiry/payload.ts";
import type { Letter } from "./message.ts";
import { paragraphsOf, joinRuns } from "./paragraphs.ts";
import { replyAddress, usableAddress } from "./reply-address.ts";
import type { SpamEvidence } from "./spam-filter.ts";

type Contents = Omit<Letter, "form" | "suspicions" | "uploads"> &
  Pick<SpamEvidence, "hiddenLinks" | "isTrapped">;

/** Parses a payload's HTML. The site's forms mark the reply address; in other clients' HTML it is found by its label. */
export function readPayload(payload: InquiryPayload, { inquiry }: SiteManifest): Contents {
  const paragraphs = paragraphsOf(payload.htmlContent);
  const marks = marksIn(payload.htmlContent);
  return {
    ...payload,
    paragraphs,
    replyTo: marks ? usableAddress(marks.replyTo) : replyAddress(paragraphs.map(joinRuns), inquiry),
    isUrgent: marks?.isUrgent === true,
    isTrapped: marks?.isTrapped === true,
    record: marks?.record,
    hiddenLinks: payload.htmlContent.match(/(?<=<a\s{1,9}href=["']?)https?:[^\s"'<>]+/gi) ?? [],
  };
}
