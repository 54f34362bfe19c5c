import { LRUCache } from "lru-cache";
import salesTalk from "../../../wording/sales-talk.json" with { type: "json" };

export interface SpamEvidence {
  name: string;
  /** All that was written, as plain text. */
  text: string;
  /** The targets of a sender's own HTML links, which the text lacks. */
  hiddenLinks: string[];
  replyTo?: string;
  /** Links to these hosts, such as the site's own, say nothing. */
  ownHosts: string[];
  /** "unknown" for the JSON API, which programs use rightly. */
  page: "loaded" | "not loaded" | "unknown";
  isTrapped: boolean;
}

const linkPattern = /(?:https?:\/\/|(?<![\w@/.])www\.)[^\s<>"'\]]+/gi;
const linkMarkup = /\[(url|link)[=\]]|<a\s+href\s*=/i;
const salesPattern = new RegExp(`\\b(${salesTalk.join("|")})s?\\b`, "i");

const linkHost = (link: string): string =>
  /^(?:https?:\/\/)?(?:www\.)?([^/?#:]*)/i
    .exec(link)?.[1]
    ?.toLowerCase()
    .replace(/[.,;)]+$/, "") ?? "";

/** Two points, so that no single sign that a real customer might show is enough. */
const spamThreshold = 2;

const hourMs = 3_600_000;
const maxLinksTracked = 10;

/** Tells the usual robots from customers, by points. */
export class SpamFilter {
  /** By host, the first few senders who have linked to it in the last hour. */
  readonly #senders = new LRUCache<string, Set<string>>({ ttl: hourMs, ttlAutopurge: true });

  /** The reasons to suspect spam. Empty if the score is under the threshold. */
  reasons({ name, text, hiddenLinks, replyTo = "", ownHosts, page, isTrapped }: SpamEvidence): string[] {
    const ownDomain = replyTo.slice(replyTo.indexOf("@") + 1).toLowerCase();
    const links = [...new Set([...(text.match(linkPattern) ?? []), ...hiddenLinks])].filter(
      (link) => !ownHosts.includes(linkHost(link)),
    );
    // A customer may well link to their own firm, but not over and over.
    const foreign = links.length > 2 ? links : links.filter((link) => linkHost(link) !== ownDomain);
    const hasLinks = foreign.length > 0;
    const signs: [reason: string, points: number | false][] = [
      ["the hidden field was filled", isTrapped && 3],
      ["link markup", linkMarkup.test(text) && 3],
      ["a link as the name", /https?:\/\//i.test(name) && 3],
      ["links", hasLinks && (foreign.length >= 6 ? 3 : Math.min(foreign.length, 2))],
      ["sales talk", links.length > 0 && salesPattern.test(text) && (hasLinks ? 1 : 2)],
      ["no address to answer", hasLinks && !replyTo && page !== "loaded" && 1],
      ["the same link from several senders", this.#isRepeated(foreign, name) && 1],
      ["no page was loaded", page === "not loaded" && 1],
    ];
    const score = signs.reduce((sum, [, points]) => sum + Number(points), page === "loaded" ? -1 : 0);
    return score >= spamThreshold ? signs.flatMap(([reason, points]) => (points ? reason : [])) : [];
  }

  #isRepeated(links: string[], sender: string): boolean {
    const counts = links.slice(0, maxLinksTracked).map((link) => {
      const host = linkHost(link).slice(0, 253);
      const senders = this.#senders.get(host) ?? new Set<string>();
      if (senders.size < 3) this.#senders.set(host, senders.add(sender.slice(0, 100)));
      return senders.size;
    });
    return counts.some((count) => count >= 3);
  }
}
