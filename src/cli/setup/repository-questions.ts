import { decodeAddress } from "../../model/site/routes.ts";
import type { AskQuestion } from "./asker.ts";
import type { Environment } from "./machine.ts";

const isWebAddress = (address: string): boolean => /^https?:\/\//i.test(address) && URL.canParse(address);

/** The host and path of an address that Git reaches by SSH. */
export function sshPartsOf(address: string): { host: string; path: string } | undefined {
  const [, host, path] =
    /^ssh:\/\/(?:[^@/]+@)?([^/:]+)(?::\d+)?\/(.+)$/.exec(address) ??
    /^(?:[^@/:]+@)?([^/:]+):(?!\/\/)(.+)$/.exec(address) ??
    [];
  return host && path ? { host, path } : undefined;
}

function repositoryFault(address: string): string | undefined {
  if (/^\w+:\/\/[^/@]*:(?!\d+\/).*@/.test(address))
    return "Leave the password out of the address. It is asked for separately.";
  const isKnownForm =
    isWebAddress(address) || sshPartsOf(address) || /^(file:\/\/|git:\/\/.+)?\//.test(address);
  if (isKnownForm && !/^-|\s/.test(address)) return undefined;
  return "Give the address that the repository is cloned from, such as git@github.com:our-firm/website.git.";
}

/** A password that was written into the address by hand must not be shown as part of the earlier answer. */
function earlierLogin({ REPOSITORY_URL: address = "", REPOSITORY_TOKEN: token = "" }: Environment): {
  address: string;
  token: string;
} {
  const url = isWebAddress(address) ? new URL(address) : undefined;
  if (!url?.password) return { address, token };
  return { token: decodeAddress(url.password), address: Object.assign(url, { password: "" }).href };
}

const originOf = (address: string): string | undefined =>
  isWebAddress(address) ? new URL(address).origin : sshPartsOf(address)?.host;

/** Asks where the content is kept, and gives that as settings. `movedTo` is where the server's own repository has gone. */
export async function askAboutRepository(
  ask: AskQuestion,
  earlier: Environment,
  movedTo?: string,
): Promise<Partial<Environment>> {
  const before = earlierLogin(earlier);
  const address = await ask({
    flag: "repository",
    message: "The site's Git repository, if any, such as git@github.com:our-firm/website.git",
    suggested: before.address || (movedTo ?? ""),
    isOptional: !movedTo,
    fault: (typed) =>
      typed === "none"
        ? `The content has moved to ${movedTo}, and cannot move back.`
        : repositoryFault(typed),
  });
  if (!address)
    return { REPOSITORY_URL: undefined, REPOSITORY_BRANCH: undefined, REPOSITORY_TOKEN: undefined };
  const branch = await ask({
    flag: "branch",
    message: "The branch to publish, or nothing for the repository's default",
    suggested: earlier.REPOSITORY_BRANCH ?? "",
    isOptional: true,
    fault: (name) => (/^\w[\w./+-]*$/.test(name) ? undefined : `Give a name such as main, not '${name}'.`),
  });
  // A token is never sent to another host than the one that it was given for.
  const keptToken = originOf(address) === originOf(before.address) ? before.token : "";
  const isOnGitHub = /^([^/]*@|\w+:\/\/([^/]*@)?)github\.com[:/]/i.test(address);
  const token =
    isWebAddress(address) || isOnGitHub
      ? await ask({
          flag: "repository-token-file",
          message: isOnGitHub
            ? "A token that may write Contents and Pull requests and read Actions, if proposals are to be pull requests"
            : "An access token, if the repository is private or staff are to publish",
          suggested: keptToken,
          isOptional: true,
          isSecret: true,
        })
      : keptToken;
  return {
    REPOSITORY_URL: address,
    REPOSITORY_BRANCH: branch || undefined,
    REPOSITORY_TOKEN: token || undefined,
  };
}
