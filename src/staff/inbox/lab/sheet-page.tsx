import { renderToStaticMarkup } from "react-dom/server";
import { cspHash } from "../../../build/output/security-policy.ts";
import sheetStyles from "../../../form-markup/lab/sheet.css?raw";
import { Sheet } from "../../../form-markup/lab/sheet.tsx";
import type { InquiryRecord } from "../../../model/inquiry/record.ts";
import { manifestIn, type SiteManifest } from "../../../model/site/manifest.ts";

const styles = `${sheetStyles}body{max-width:190mm;margin:1rem auto;padding:0 1rem;font-family:system-ui,sans-serif}dd{margin:0}table{width:100%;border-collapse:collapse}@media print{body{margin:0;padding:0}h1{display:none}}h1{font-size:1rem;font-weight:400}`;

/** The sheet as the visitor got it, in their language, on a page of its own to print. */
export function sheetResponse(record: InquiryRecord, reference: string, manifest: SiteManifest): Response {
  const site = manifestIn(manifest, record.language);
  const page = (
    <html lang={site.language}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${site.inquiry.sheet.title} ${reference}`}</title>
        <link rel="icon" href="data:," />
        <style>{styles}</style>
      </head>
      <body>
        <main>
          <h1 lang="en">Choose Print in your browser. This line is not printed.</h1>
          <Sheet
            site={site}
            wording={site.inquiry}
            offers={site.offers}
            record={record}
            reference={reference}
          />
        </main>
      </body>
    </html>
  );
  const policy = `default-src 'none'; style-src ${cspHash(styles)}; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`;
  return new Response(`<!DOCTYPE html>${renderToStaticMarkup(page)}`, {
    headers: { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": policy },
  });
}
