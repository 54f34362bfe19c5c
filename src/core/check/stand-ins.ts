// What gives something away as having come with the starter.
import standIns from "../../../starters/stand-ins.json" with { type: "json" };
import type { MediaFolder } from "../media/inspect.ts";
import { quote } from "../problems/phrasing.ts";
import type { Advice } from "../problems/problems.ts";
import { type JsonNode, textAt } from "../read/json-node.ts";

export type IsStandInFile = (path: string) => boolean;

export const knownByBytes =
  (media: MediaFolder): IsStandInFile =>
  (path) => {
    const file = media.get(path)?.file;
    return file !== undefined && "hash" in file && Object.hasOwn(standIns.files, file.hash);
  };

/** For an edit, which cannot wait for a hash. The check has the last word. */
export const knownByName: IsStandInFile = (path) =>
  Object.values(standIns.files).some((shipped) => shipped.endsWith(`/${path}`));

const exampleAddress = /(?<![\w-])(?<!media\/)example\.(?!svg\b)[a-z]{2,}\b|\.example(?=$|[/\s)])/i;

/** Notes, and the grey examples in a form's fields. */
const unjudged = ["$schema", "confirm", "example", "placeholder"];

/** Why a text is a stand-in, and where in it. */
export function standInOf(
  { name, typed = "" }: JsonNode,
  isStandInFile: IsStandInFile,
): (Advice & { index: number }) | undefined {
  if (unjudged.includes(name)) return undefined;
  // A file's name can be the whole value, or the address of a link in a text.
  for (const { 0: path, index } of typed.matchAll(/(?<=^\.?\/?)media\/.+|media\/[^\s)#]+/g))
    if (isStandInFile(path.trim()))
      return {
        index,
        message: `${quote(path)} is still a stand-in file.`,
        hint: "Upload the real one, or delete what shows it.",
      };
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

/** Whether a text describes a stand-in, beside a picture that is no longer one. */
export const describesStandIn = (
  { name, typed = "", parent }: JsonNode,
  isStandInFile: IsStandInFile,
): boolean =>
  name === "alt" && standIns.descriptions.includes(typed) && !isStandInFile(textAt(parent, "src") ?? "");
