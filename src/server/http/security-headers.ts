const commonHeaders = Object.entries({
  "Cross-Origin-Opener-Policy": "same-origin",
  "Permissions-Policy": "camera=(), geolocation=(), microphone=(), payment=()",
  "Referrer-Policy": "strict-origin-when-cross-origin",
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "SAMEORIGIN",
});

/** The policy for every file but a page: an SVG, a PDF or a video can be opened by itself, but runs no script. */
const filePolicy = [
  "default-src 'none'",
  "style-src 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self' data:",
  "media-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'self'",
].join("; ");

/** The editor's pages state their own policy. This is the part that only a header can. */
export const editorPolicy = "frame-ancestors 'self'";

export function addSecurityHeaders(headers: Headers): void {
  for (const [name, value] of commonHeaders) headers.set(name, value);
  if (headers.has("Content-Security-Policy")) return;
  // Some browsers show a PDF by embedding it in a page of their own making.
  const isPdf = headers.get("Content-Type") === "application/pdf";
  headers.set("Content-Security-Policy", isPdf ? `${filePolicy}; object-src 'self'` : filePolicy);
}
