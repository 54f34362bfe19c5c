import { isEmailAddress } from "../../model/inquiry/protocol.ts";
import type { SiteManifest } from "../../model/site/manifest.ts";

const maxAddressLength = 254;

export const usableAddress = (address = ""): string | undefined =>
  address.length <= maxAddressLength && isEmailAddress(address) ? address : undefined;

/** Makes "E-mail" and "Email:" the same label. */
const labelKey = (label: string): string => label.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** A label ends at a colon or at the end of its table cell. */
function splitLabel(entry: string): { key: string; value: string } {
  const [label = "", ...rest] = entry.trim().split(/[:\t]/);
  return { key: rest.length ? labelKey(label) : "", value: rest.join(" ").trim().split("\n", 1)[0] ?? "" };
}

/**
 * Finds the customer's address among the paragraphs of a client that does not name it, as the site's forms do.
 * A paragraph that starts with the label counts, and a line only if there is no such paragraph.
 * When in doubt there is no address: a reply must not go to a stranger.
 */
export function replyAddress(paragraphs: string[], { fields }: SiteManifest["inquiry"]): string | undefined {
  const emailKeys = [fields.email.mailLabel, fields.email.label, "email", "email address"].map(labelKey);

  function findAddresses(entries: string[]): string[] {
    const pairs = entries.map(splitLabel);
    const freeText = pairs.findIndex(({ key }) => key === labelKey(fields.description.mailLabel));
    const beforeFreeText = freeText < 0 ? pairs : pairs.slice(0, freeText);
    return beforeFreeText.filter(({ key }) => emailKeys.includes(key)).map(({ value }) => value);
  }

  const inParagraphs = findAddresses(paragraphs);
  const claims = inParagraphs.length
    ? inParagraphs
    : findAddresses(paragraphs.flatMap((text) => text.split("\n")));
  return claims.length === 1 ? usableAddress(claims[0]?.trim().replace(/^<(.*)>$/, "$1")) : undefined;
}
