import { elementIds } from "../../model/site/element-ids.ts";
import { tag } from "../output/html.ts";

/** A policy in a meta tag applies on any host. It keeps content from running scripts or calling other hosts. */
export const policyMetaTag = (allowed: string[], scripts = "'self'"): string =>
  tag("meta", {
    "http-equiv": "Content-Security-Policy",
    content: [
      "default-src 'none'",
      `script-src ${scripts}`,
      "style-src 'unsafe-inline'",
      "img-src data: blob:",
      "font-src 'self' blob:",
      "base-uri 'none'",
      "form-action 'none'",
      ...allowed,
    ].join("; "),
  });

export const editorDocument = (title: string, head: string[], body: string[] = []): string =>
  [
    // What a browser's translator wrote into a field would be taken for an edit.
    '<!DOCTYPE html>\n<html lang="en" translate="no">\n<head>\n<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    '<meta name="robots" content="noindex">\n<meta name="referrer" content="no-referrer">',
    `<title>${title}</title>`,
    '<link rel="icon" href="data:,">',
    ...head,
    `</head>\n<body>\n<div id="${elementIds.root}"></div>`,
    ...body,
    "</body>\n</html>\n",
  ].join("\n");
