import type { Video } from "../../model/fields.ts";
import type { Settings } from "../settings.ts";

/** The address that people copy from a video site is its page, which refuses to be shown in a frame. */
function playerAddress(url: URL): string {
  const host = url.hostname.replace(/^(www|m)\./, "");
  const youTubeId =
    host === "youtu.be" ? url.pathname.slice(1) : host === "youtube.com" && url.searchParams.get("v");
  if (youTubeId) return `https://www.youtube-nocookie.com/embed/${encodeURIComponent(youTubeId)}`;
  return host === "vimeo.com" && /^\/\d+$/.test(url.pathname)
    ? `https://player.vimeo.com/video${url.pathname}`
    : url.href;
}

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
  const url = new URL(value);
  return { url: playerAddress(url), player: /\.(mp4|m4v|webm|ogv)$/i.test(url.pathname) ? "file" : "frame" };
}
