import { isRealDay } from "../../model/time/calendar.ts";
import type { FieldValues } from "../../model/content/fields.ts";
import { labResolvers } from "../lab/resolvers.ts";
import { quote } from "../problems/phrasing.ts";
import { didYouMean } from "../problems/suggest.ts";
import { type FieldResolver, shownDocument } from "./context.ts";
import { findFile } from "./files.ts";
import { resolveFrame } from "./frames.ts";
import { findRoute, resolveLink } from "./links.ts";
import { resolveRichText } from "./rich-text.ts";
import { resolveVideo, videoOf } from "./video.ts";
import { placeOf } from "../read/json-node.ts";
import { placeMark } from "./marking.ts";

/** These kinds need the whole walk or give no value, and so stand in resolve.ts. */
type OtherKinds = "anchor" | "confirm" | "embed" | "faq" | "form" | "number" | "placeholder";

type Resolvers = { [Kind in Exclude<keyof FieldValues, OtherKinds>]: FieldResolver<FieldValues[Kind]> };

const day: FieldResolver<string> = (node, { context }) => {
  const typed = String(node.value);
  // 2000 was a leap year, so 02-29 passes as a yearly holiday.
  if (isRealDay(typed.length === 5 ? `2000-${typed}` : typed)) return typed;
  const message = `${quote(typed)} is not a day of the calendar.`;
  return context.problems.error(node, message, "Write the month before the day, as in 2025-03-31.");
};

const link: FieldResolver<string> = (node, scope) => resolveLink(String(node.value), node, scope);

/** One resolver for each kind of field. It checks what the field refers to, and returns what the page needs. */
export const fieldResolvers: Resolvers & Record<string, FieldResolver<unknown>> = {
  ...labResolvers,
  date: day,
  from: day,
  until: day,
  holiday: day,
  link,
  frame: resolveFrame,
  route: (node, scope) => findRoute(String(node.value), node, scope),
  webAddress: link,
  markdown: (node, scope) => resolveRichText(node, "markdown", scope),
  phrase: (node, scope) => resolveRichText(node, "phrase", scope),
  video: resolveVideo,
  videoSetting: (node, { context }) => videoOf(String(node.value), context.settings),

  markdownFile(node, scope) {
    const text = shownDocument(findFile(String(node.value), "text", node, scope.context), scope);
    scope.room.characters -= String(text?.value).length;
    return text && resolveRichText(text, "markdown", scope);
  },

  picture(node, { context }) {
    const path = findFile(String(node.value), "media", node, context);
    const picture = path ? context.media.picture(path, node, context.problems) : undefined;
    return picture && context.isPreview ? { ...picture, place: placeMark(placeOf(node)) } : picture;
  },

  download(node, { context }) {
    const path = findFile(String(node.value), "media", node, context);
    return path ? context.media.download(path, node, context.problems) : undefined;
  },

  font(node, { context }) {
    const path = findFile(String(node.value), "media", node, context);
    return path ? context.media.font(path, node, context.problems) : undefined;
  },

  mediaName: (node, { context }) =>
    findFile(String(node.value), "media", node, { ...context, usedFiles: new Set() }),

  icon(node, { context }) {
    const name = String(node.value);
    const shape = context.host.icons.get(name);
    if (shape) return shape;
    const hint = didYouMean(name, context.host.icons.keys(), "Choose a name from lucide.dev/icons.");
    return context.problems.error(node, `There is no icon called ${quote(name)}.`, hint);
  },

  timeZone(node, { context }) {
    const timeZone = String(node.value);
    try {
      return new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
    } catch {
      const hint = didYouMean(
        timeZone,
        Intl.supportedValuesOf("timeZone"),
        "Write a region and a place, as in Europe/Paris.",
      );
      return context.problems.error(node, `There is no time zone called ${quote(timeZone)}.`, hint);
    }
  },
};
