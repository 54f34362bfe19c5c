// The document's schema drops fonts, colours and sizes by itself. This mends what Word only draws.
import type { Flavour } from "./schemas.ts";

/** Word writes a list as paragraphs, each with its level in a style and its bullet as text. */
function mendLists(page: Document): void {
  let open: HTMLElement[] = [];
  for (const paragraph of page.querySelectorAll("p")) {
    const level = Number(/mso-list:\s*\w+ level(\d)/.exec(paragraph.getAttribute("style") ?? "")?.[1] ?? 0);
    if (!level || paragraph.previousElementSibling !== open[0]) open = [];
    if (!level) continue;
    const bullet = paragraph.querySelector("[style*='mso-list:Ignore' i], [style*='mso-list: Ignore' i]");
    const tag = /^\s*\(?\w{1,3}[.)]/.test(bullet?.textContent ?? "") ? "ol" : "ul";
    bullet?.remove();
    open = open.slice(0, level);
    if (open.length < level) {
      const list = page.createElement(tag);
      if (open.length > 0) open.at(-1)?.lastElementChild?.append(list);
      else paragraph.before(list);
      open.push(list);
    }
    open.at(-1)?.appendChild(page.createElement("li")).append(paragraph);
  }
}

function runTogether(holder: Element): void {
  for (const line of holder.querySelectorAll(
    "p, div, li, br, h1, h2, h3, h4, h5, h6, td, th, tr, tbody, table, ul, ol",
  ))
    line.replaceWith(...line.childNodes, " ");
}

export function cleanedHtml(html: string, flavour: Flavour): string {
  // What was copied here is clean, and its own marks say how it fits in.
  if (html.includes("data-pm-slice") && flavour === "markdown") return html;
  const page = new DOMParser().parseFromString(
    html.replace(/(&nbsp;|\u00a0){2,}|&shy;|[\u00ad\u200b]/g, (_, space) => (space ? " " : "")),
    "text/html",
  );
  mendLists(page);
  for (const holder of flavour === "markdown" ? page.querySelectorAll("td, th") : [page.body])
    runTogether(holder);
  for (const paragraph of page.querySelectorAll("p")) if (!paragraph.textContent.trim()) paragraph.remove();
  return page.body.innerHTML;
}
