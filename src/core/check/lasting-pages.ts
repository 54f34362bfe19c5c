import { quote } from "../problems/phrasing.ts";
import { type JsonNode, nodeAt, textAt } from "../read/json-node.ts";
import { isDraft } from "../read/schedules.ts";
import type { Context } from "../resolve/context.ts";
import { splitSiteLink } from "../resolve/links.ts";

/** The site cannot do without three of its pages, so no draft mark or date may take one of them away. */
export function checkLastingPages({ content, problems }: Context): void {
  const { documents, pages, stories, schedules } = content;
  const pageAt = (link = ""): JsonNode | undefined => {
    const { route } = splitSiteLink(link);
    return pages.get(route) ?? stories.get(route);
  };
  const home = pageAt(textAt(documents.get("site.json"), "home"));
  const needed = {
    // A link to a draft has been reported.
    "The home page": isDraft(home) ? undefined : home,
    "The page that the header's button leads to": pageAt(
      textAt(documents.get("navigation.json"), "inquiry", "link"),
    ),
    "The page for wrong addresses": documents.get("not-found.json"),
  };
  for (const [subject, page] of Object.entries(needed)) {
    if (!page || !schedules.has(page)) continue;
    const field =
      (isDraft(page) ? nodeAt(page, "draft") : nodeAt(page, "from")) ?? nodeAt(page, "until") ?? page;
    const hint = `Delete ${quote(field.name)} here. Single blocks of the page can have it.`;
    problems.error(field, `${subject} has to be on the site every day.`, hint, {
      formHint: "Only single blocks of it can be drafts or have dates.",
    });
  }
}
