import type { Video } from "../../model/fields.ts";
import type { Settings } from "../settings.ts";
import { playerAddress } from "./frames.ts";

/** A longer name such as VIDEO_URL_KIT falls back on VIDEO_URL. */
export function videoOf(setting: string, settings: Settings): Video | null {
  const name = [setting, "VIDEO_URL"].find((each) => settings[each]?.trim());
  if (!name) return null;
  const value = settings[name]?.trim() ?? "";
  if (!/^https?:\/\//i.test(value) || !URL.canParse(value)) {
    throw new Error(
      `The setting ${name} cannot be "${value}". Give the video's full address, starting with https://.`,
    );
  }
  const url = new URL(value.replaceAll("&amp;", "&"));
  return {
    url: playerAddress(url) ?? url.href,
    player: /\.(mp4|m4v|webm|ogv)$/i.test(url.pathname) ? "file" : "frame",
  };
}
