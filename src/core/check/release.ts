import { quote } from "../problems/phrasing.ts";
import {
  descendants,
  type JsonNode,
  lineage,
  nodeAt,
  positionInText,
  positionOfName,
} from "../read/json-node.ts";
import { isInDraft } from "../read/schedules.ts";
import type { Context } from "../resolve/context.ts";
import { describesStandIn, knownByBytes, standInOf } from "./stand-ins.ts";

/** The parts of the launch checklist, in the order in which an owner would work through them. */
export const checklist = {
  identity: "Name, logo and contact details",
  files: "Pictures and documents",
  texts: "Texts and links",
  address: "The site's address",
  accreditation: "Accreditation",
  questions: "Facts to confirm",
};

const isFileName = (node: JsonNode): boolean => node.typed?.startsWith("media/") === true;

function groupOf(node: JsonNode): string {
  if (["site.json", "constants.json"].includes(node.file.path)) return checklist.identity;
  const holdsFiles =
    node.file.path !== "news.json" && node.name !== "blocks" && descendants(node).some(isFileName);
  return holdsFiles || isFileName(node) ? checklist.files : checklist.texts;
}

/** The owner's to-do list before going live. Stand-ins fail the check; questions only warn. */
export function checkRelease({ content, problems, settings, mediaFiles }: Context): void {
  const isStandInFile = knownByBytes(mediaFiles);
  const texts = [...content.documents.values()].flatMap((root) => [root, ...descendants(root)]);
  for (const node of texts.filter((each) => each.typed !== undefined && !isInDraft(each))) {
    const { name, typed = "", parent = node } = node;
    if (name === "placeholder") {
      const hint = 'Once that is done, delete this "placeholder" note.';
      problems.add("error", positionOfName(node), {
        message: `Still a placeholder: ${typed}`,
        hint,
        formMessage: typed,
        formHint: "Once that is done, mark it as replaced.",
        group: groupOf(parent),
      });
    } else if (name === "confirm") {
      const hint = 'Once it is settled, delete this "confirm" note.';
      problems.add("warning", positionOfName(node), {
        message: `To confirm: ${typed}`,
        hint,
        formMessage: typed,
        formHint: "Once it is settled, confirm it.",
        group: checklist.questions,
      });
    }
    const hasNote = lineage(node).some((holder) => nodeAt(holder, "placeholder"));
    const found = !hasNote && node.file.path !== "pictures.json" && standInOf(node, isStandInFile);
    if (found) problems.add("error", positionInText(node, found.index), { ...found, group: groupOf(node) });
    if (describesStandIn(node, isStandInFile))
      problems.add("warning", node, {
        message: `The picture was replaced, but is still described as ${quote(typed)}.`,
        hint: "Describe the new one in words of your own.",
        group: checklist.files,
      });
  }
  const site = content.documents.get("site.json");
  if (site && !nodeAt(site, "url") && !settings.SITE_URL) {
    problems.add("warning", site, {
      message:
        "The site has no official address, so search engines and shared links would be sent to localhost.",
      hint: 'Add "url": "https://www.example.com", or build with the SITE_URL setting.',
      formHint: "Fill in “Official address”.",
      lacks: "url",
      group: checklist.address,
    });
  }
  const timeZone = nodeAt(site, "timeZone");
  if (timeZone?.value === "UTC")
    problems.add("warning", timeZone, {
      message: "Opening hours and dates follow UTC. Give the time zone of your own place.",
      hint: "Name it as in Europe/Paris. If it really is UTC, write Etc/UTC.",
      group: checklist.identity,
    });
}
