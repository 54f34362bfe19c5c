import type { InquiryPayload } from "../../model/inquiry/protocol.ts";
import type { SiteManifest } from "../../model/site/manifest.ts";
import { marksIn } from "../../model/inquiry/payload.ts";
import type { Letter } from "./message.ts";
import { paragraphsOf, textOf } from "./paragraphs.ts";
import { replyAddress, usableAddress } from "./reply-address.ts";
import type { Evidence } from "./suspicion.ts";

type Contents = Omit<Letter, "form" | "suspicions" | "uploads"> & Pick<Evidence, "hiddenLinks" | "isTrapped">;

/** What a payload's HTML says. Another client's has no marks, so its address is found by its label. */
export function readPayload(payload: InquiryPayload, { inquiry }: SiteManifest): Contents {
  const paragraphs = paragraphsOf(payload.htmlContent);
  const marks = marksIn(payload.htmlContent);
  return {
    ...payload,
    paragraphs,
    replyTo: marks ? usableAddress(marks.replyTo) : replyAddress(paragraphs.map(textOf), inquiry),
    isUrgent: marks?.isUrgent === true,
    isTrapped: marks?.isTrapped === true,
    hiddenLinks: payload.htmlContent.match(/(?<=<a\s{1,9}href=["']?)https?:[^\s"'<>]+/gi) ?? [],
  };
}
