// The address that people copy from a video site or a map is its own page, which refuses to be shown in a frame.
import type { FieldResolver } from "./context.ts";
import { resolveLink } from "./links.ts";

/** A start time is written as 90, 90s or 1m30s. */
function startSecondsOf({ searchParams, hash }: URL): number {
  const time = searchParams.get("t") ?? searchParams.get("start") ?? /^#t=(.+)/.exec(hash)?.[1] ?? "";
  const [, hours = 0, minutes = 0, seconds = 0] = /^(?:(\d+)h)?(?:(\d+)m)?(?:(\d+)s?)?$/.exec(time) ?? [];
  return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
}

function youTubePlayer(url: URL, id: string | null | undefined): string | undefined {
  const [list, start] = [url.searchParams.get("list"), startSecondsOf(url)];
  if (!id && !list) return undefined;
  const player = new URL(`https://www.youtube-nocookie.com/embed/${encodeURIComponent(id || "videoseries")}`);
  if (list) player.searchParams.set("list", list);
  if (start) player.searchParams.set("start", String(start));
  return player.href;
}

function vimeoPlayer(url: URL): string | undefined {
  // An unlisted video has a key after its number.
  const [, id, key] = /\/(\d+)(?:\/([\da-f]+))?\/?$/.exec(url.pathname) ?? [];
  if (!id || /^\/(showcase|album|event)\/\d+\/?$/.test(url.pathname)) return undefined;
  const [unlisted, start] = [key ?? url.searchParams.get("h"), startSecondsOf(url)];
  return `https://player.vimeo.com/video/${id}${unlisted ? `?h=${encodeURIComponent(unlisted)}` : ""}${start ? `#t=${start}s` : ""}`;
}

/** The player for a video's page, or nothing for any other address. */
export function playerAddress(url: URL): string | undefined {
  const host = url.hostname.replace(/^(www|m|music)\./, "");
  const [, first, second] = url.pathname.split("/");
  if (host === "youtu.be") return youTubePlayer(url, first);
  if (host !== "youtube.com" || first === "embed") return host === "vimeo.com" ? vimeoPlayer(url) : undefined;
  return youTubePlayer(
    url,
    ["shorts", "live", "v"].includes(first ?? "") ? second : url.searchParams.get("v"),
  );
}

const mapServices =
  /^(?:maps\.app\.goo\.gl|goo\.gl|g\.co|g\.page|share\.google|maps\.google\.[a-z.]+|google\.[a-z.]+(?=\/maps)|openstreetmap\.org|osm\.org|maps\.apple(?:\.com)?|bing\.com(?=\/maps))\//;

export const resolveFrame: FieldResolver<string> = (node, scope) => {
  const href = resolveLink(String(node.value), node, scope);
  if (!href || !URL.canParse(href)) return href;
  const url = new URL(href);
  const isMap = mapServices.test(url.hostname.replace(/^www\./, "") + url.pathname);
  if (isMap && !/\/embed\b/.test(url.pathname) && url.searchParams.get("output") !== "embed") {
    scope.context.problems.warn(
      node,
      "This is the address of the map's own page, which refuses to be shown here. Visitors would see an empty frame.",
      "On the map, choose Share, then Embed a map (or HTML). Of that code, keep only the address after src=.",
    );
  }
  return playerAddress(url) ?? href;
};
