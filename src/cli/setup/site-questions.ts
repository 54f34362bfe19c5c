import { isIP } from "node:net";
import { isEmailAddress } from "../../model/inquiry/protocol.ts";
import type { AskQuestion } from "./asker.ts";
import type { Environment } from "./machine.ts";

/** The host of a name as people type it: with or without https://, in any case, with accents. */
function hostOf(typed: string): string | undefined {
  const name = /^(?:https?:\/\/)?([^\s/:@?#]+)\/?$/i.exec(typed)?.[1];
  const host = name && URL.canParse(`https://${name}`) ? new URL(`https://${name}`).hostname : "";
  return /^([a-z\d]([a-z\d-]*[a-z\d])?\.)+[a-z\d-]{2,}$/.test(host) && !isIP(host) ? host : undefined;
}

export const listedIn = (text = ""): string[] => text.split(/[\s,]+/).filter(Boolean);

const hostFault = (typed: string): string | undefined =>
  hostOf(typed) ? undefined : `Give a domain name alone, such as www.example.com, not '${typed}'.`;

export const emailFault = (typed: string): string | undefined =>
  isEmailAddress(typed) ? undefined : `Give an e-mail address, not '${typed}'.`;

export const faultInEach =
  (fault: (item: string) => string | undefined) =>
  (typed: string): string | undefined =>
    listedIn(typed).map(fault).find(Boolean);

const twinOf = (host: string): string =>
  hostOf(host.startsWith("www.") ? host.slice(4) : `www.${host}`) ?? "";

/** Asks for the site's names and its owner, and gives them as settings. */
export async function askAboutSite(ask: AskQuestion, earlier: Environment): Promise<Environment> {
  const earlierHost = hostOf(earlier.SITE_URL ?? "");
  const address = await ask({
    flag: "address",
    message: "The site's address, such as www.example.com",
    suggested: earlierHost,
    fault: hostFault,
  });
  const host = hostOf(address) ?? address;
  // After a move, links to the earlier address must still work.
  const usualAliases =
    host === earlierHost && earlier.SITE_ALIASES !== undefined
      ? listedIn(earlier.SITE_ALIASES)
      : [twinOf(host), earlierHost ?? "", ...listedIn(earlier.SITE_ALIASES)];
  const others = (names: (string | undefined)[]): string[] =>
    [...new Set(names)].flatMap((name) => (name && name !== host ? name : []));
  const aliases = await ask({
    flag: "aliases",
    message: "Other addresses that should lead there, if any",
    suggested: others(usualAliases).join(", "),
    isOptional: true,
    fault: faultInEach(hostFault),
  });
  const siteHosts = [host, ...listedIn(aliases).map(hostOf)];
  const staffAddress = await ask({
    flag: "staff-address",
    message: "The address where staff sign in, to edit the site and read the inquiries",
    suggested: earlier.STAFF_URL?.replace("https://", "") ?? `staff.${host.replace(/^www\./, "")}`,
    isOptional: true,
    fault: (typed) =>
      siteHosts.includes(hostOf(typed)) ? "Staff need a name that serves nothing else." : hostFault(typed),
  });
  const owner = await ask({
    flag: "owner-email",
    message: "The owner's e-mail address, which can sign in and is told when publishing fails",
    suggested: earlier.OWNER_EMAIL,
    fault: emailFault,
  });
  return {
    SITE_URL: `https://${host}`,
    SITE_ALIASES: others(listedIn(aliases).map(hostOf)).join(","),
    STAFF_URL: staffAddress && `https://${hostOf(staffAddress)}`,
    OWNER_EMAIL: owner,
  };
}
