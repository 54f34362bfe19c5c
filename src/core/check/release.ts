import standIns from "../../../starters/stand-ins.json" with { type: "json" };
import type { MediaFolder } from "../media/inspect.ts";
import { quote } from "../problems/phrasing.ts";
import type { Advice } from "../problems/problems.ts";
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

/** The parts of the launch checklist, in the order in which an owner would work through them. */
export const checklist = {
  identity: "Name, logo and contact details",
  files: "Pictures and documents",
  texts: "Texts and links",
  address: "The site's address",
  accreditation: "Accreditation",
  questions: "Facts to confirm",
};

const exampleAddress = /(?<![\w-])(?<!media\/)example\.(?!svg\b)[a-z]{2,}\b|\.example(?=$|[/\s)])/i;

/** Notes, and the grey examples in a form's fields. */
const unjudged = ["$schema", "confirm", "example", "placeholder"];

const isFileName = (node: JsonNode): boolean => node.typed?.startsWith("media/") === true;

function groupOf(node: JsonNode): string {
  if (["site.json", "constants.json"].includes(node.file.path)) return checklist.identity;
  const holdsFiles =
    node.file.path !== "news.json" && node.name !== "blocks" && descendants(node).some(isFileName);
  return holdsFiles || isFileName(node) ? checklist.files : checklist.texts;
}

/** What gives a text away as one that came with the starter, and where. */
function standInOf(typed: string, media: MediaFolder): (Advice & { index: number }) | undefined {
  // A file's name can be the whole value, or the address of a link in a text.
  for (const { 0: path, index } of typed.matchAll(/(?<=^\.?\/?)media\/.+|media\/[^\s)#]+/g)) {
    const file = media.get(path.trim())?.file;
    if (file && "hash" in file && Object.hasOwn(standIns.files, file.hash))
      return {
        index,
        message: `${quote(path)} is still a stand-in file.`,
        hint: "Upload the real one, or delete what shows it.",
      };
  }
  const sample = standIns.values.includes(typed)
    ? typed
    : standIns.texts.find((text) => typed.includes(text));
  if (sample)
    return {
      index: typed.indexOf(sample),
      message: `${quote(sample)} is still a sample text.`,
      hint: "Write your own, or delete it.",
    };
  const address = exampleAddress.exec(typed);
  if (!address) return undefined;
  return {
    index: address.index,
    message: `${quote(address[0])} is only an example of an address.`,
    hint: "Write the real one, or delete it.",
  };
}

/** The owner's to-do list before going live. Stand-ins fail the check; questions only warn. */
export function checkRelease({ content, problems, settings, mediaFiles }: Context): void {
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
    const found =
      !hasNote &&
      !unjudged.includes(name) &&
      node.file.path !== "pictures.json" &&
      standInOf(typed, mediaFiles);
    if (found) problems.add("error", positionInText(node, found.index), { ...found, group: groupOf(node) });
  }
  const site = content.documents.get("site.json");
  if (site && !nodeAt(site, "url") && !settings.SITE_URL) {
    problems.add("warning", site, {
      message:
        "The site has no official address, so search engines and shared links would be sent to localhost.",
      hint: 'Add "url": "https://www.example.com", or build with the SITE_URL setting.',
      formHint: "Fill in “Official address”.",
      group: checklist.address,
    });
  }
}
