import type { Video } from "../../model/content/fields.ts";
import { quote } from "../problems/phrasing.ts";
import type { Settings } from "../site/settings.ts";
import type { FieldResolver } from "./context.ts";
import { playerAddress } from "./frames.ts";
import { resolveLink } from "./links.ts";

const isFile = (path: string): boolean => /\.(mp4|m4v|webm|ogv)$/i.test(path);

const isWebAddress = (text: string): boolean => /^https?:\/\//i.test(text) && URL.canParse(text);

function videoAt(address: string): Video {
  const url = new URL(address.replaceAll("&amp;", "&"));
  return { url: playerAddress(url) ?? url.href, player: isFile(url.pathname) ? "file" : "frame" };
}

export const resolveVideo: FieldResolver<Video> = (node, scope) => {
  const typed = String(node.value);
  const href = resolveLink(typed, node, scope);
  if (!href) return undefined;
  if (isWebAddress(href)) return videoAt(href);
  if (isFile(href)) return { url: href, player: "file" };
  const hint = "Copy its address from the browser, or name an MP4 or WebM file in the media folder.";
  return scope.context.problems.error(node, `${quote(typed)} is not a video.`, hint);
};

/** A longer name such as VIDEO_URL_KIT falls back on VIDEO_URL. */
export function videoOf(setting: string, settings: Settings): Video | null {
  const name = [setting, "VIDEO_URL"].find((each) => settings[each]?.trim());
  if (!name) return null;
  const value = settings[name]?.trim() ?? "";
  if (isWebAddress(value)) return videoAt(value);
  throw new Error(
    `The setting ${name} cannot be "${value}". Give the video's full address, starting with https://.`,
  );
}
