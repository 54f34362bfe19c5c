// The protocol of the inquiry API.

export interface InquiryPayload {
  name: string;
  company: string;
  htmlContent: string;
}

/** Where a form that was posted to that API without scripts returns to, so that CSS can show the thanks. */
export const sentAnchor = "inquiry_sent";

export function isEmailAddress(text: string): boolean {
  return /^[^\s@<>(),;:"\\.]+(\.[^\s@<>(),;:"\\.]+)*@([\p{L}\p{M}\p{N}-]+\.)+[\p{L}\p{M}\p{N}-]{2,}$/u.test(
    text,
  );
}
