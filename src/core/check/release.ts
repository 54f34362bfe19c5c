import { descendants, nodeAt, placeOfName } from "../read/json-node.ts";
import type { Context } from "../resolve/context.ts";

/** The owner's to-do list before going live. Placeholders fail the check; questions only warn. */
export function checkRelease({ content, problems, settings }: Context): void {
  for (const note of [...content.documents.values()].flatMap((root) => descendants(root))) {
    if (note.typed === undefined) continue;
    if (note.name === "placeholder") {
      problems.error(
        placeOfName(note),
        `Still a placeholder: ${note.typed}`,
        'Once that is done, delete this "placeholder" note.',
      );
    } else if (note.name === "confirm") {
      problems.warn(
        placeOfName(note),
        `To confirm: ${note.typed}`,
        'Once it is settled, delete this "confirm" note.',
      );
    }
  }
  const site = content.documents.get("site.json");
  if (site && !nodeAt(site, "url") && !settings.SITE_URL) {
    const message =
      "The site has no official address, so search engines and shared links would be sent to localhost.";
    problems.warn(site, message, 'Add "url": "https://www.example.com", or build with the SITE_URL setting.');
  }
}
