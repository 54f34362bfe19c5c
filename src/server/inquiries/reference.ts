import { createHash } from "node:crypto";

/** One character for each hexadecimal digit. No two look or sound alike, and they spell no word. */
const referenceAlphabet = "234679CFHJKQRWXY";

/** Such as K7QF-3X9W. It is derived from the id, so it need not be stored. */
export function referenceOf(id: string): string {
  const digits = createHash("sha256").update(id).digest("hex").slice(0, 8);
  return digits
    .replace(/./g, (digit) => referenceAlphabet.charAt(parseInt(digit, 16)))
    .replace(/^.{4}/, "$&-");
}

/** As it was taken down from a phone call: in any case, with or without the hyphen. */
export const isReferenceOf = (id: string, typed: string): boolean =>
  referenceOf(id).replace("-", "") === typed.toUpperCase().replace(/[^\dA-Z]/g, "");
