import { listAt, tryParseJson, wordsAt } from "../../../model/content/json.ts";
import type { Incoming } from "../transport.ts";

/** Why GitHub did not do something, in the words of someone who has never heard of its API. */
export class Refusal extends Error {
  readonly status: number;
  /** For a rate limit: the seconds that GitHub wants to be left alone. */
  readonly pauseSeconds: number | undefined;

  constructor(status: number, message: string, pauseSeconds?: number) {
    super(message);
    this.status = status;
    this.pauseSeconds = pauseSeconds;
  }
}

export interface RefusedCall {
  repository: string;
  /** Whether the token is limited to chosen repositories and permissions, unlike a classic one. */
  isFineGrained: boolean;
  method: string;
  path: string;
}

/** A token that awaits approval gets the same answers as one that was made wrongly, so both are named. */
function tokenAdvice({ repository, isFineGrained }: RefusedCall): string {
  const [owner, name] = repository.split("/");
  return isFineGrained
    ? `If ${owner} is an organisation, the token may be waiting for approval: ask one of its owners, and then use the same token. Otherwise, see that its resource owner is ${owner} and that ${name} is selected. An invited collaborator needs a classic token instead.`
    : `See that the token has the scope “repo”, and that you have accepted an invitation to ${name} with write access.`;
}

export const readOnlyRefusal = (call: RefusedCall): Refusal =>
  new Refusal(
    403,
    `With this token you may read ${call.repository}, but not change it. Your account needs write access. ${tokenAdvice(call)}`,
  );

/** GitHub names the permission in a header that no browser may read, so it is worked out from the call. */
function permissionFor({ path }: RefusedCall): string {
  if (path.startsWith("/actions")) return "Actions: Read-only";
  return `${path.startsWith("/pulls") ? "Pull requests" : "Contents"}: Read and write`;
}

function reasonFor(status: number, said: string, call: RefusedCall): string {
  const { repository, method, isFineGrained } = call;
  if (status === 401) return "GitHub does not accept this token. It has expired, or a part of it is missing.";
  if (/SAML|single sign-on/i.test(said))
    return "The token has to be approved for your organisation. On GitHub's list of your tokens, choose Configure SSO.";
  if (/forbids access/i.test(said))
    return `The organisation does not allow this token. GitHub says: “${said}”`;
  if (/archived/i.test(said)) return `${repository} is archived on GitHub, so nothing in it can be changed.`;
  if (/rule violation|protected branch/i.test(said))
    return "A rule of the repository forbids this. Ask its owner to allow branches whose names start with edit/.";
  if (/fast.forward/i.test(said))
    return "Someone has just added to this proposal. Send it again to take their change in.";
  if (/repository is empty/i.test(said)) return `${repository} holds no files yet.`;
  if (status === 403) {
    const needs = isFineGrained ? ` It needs the permission “${permissionFor(call)}”.` : "";
    return `The token may not ${method === "GET" ? "read this" : "make this change"}.${needs} ${tokenAdvice(call)}`;
  }
  if (status === 404)
    return `GitHub does not let this token see or change ${repository}. ${tokenAdvice(call)}`;
  if (status === 413 || /too large/i.test(said))
    return "This is too large for GitHub. Use a smaller file, or propose fewer changes at once.";
  if (status >= 500) return "GitHub has a fault of its own. Try again in a few minutes. Your work is kept.";
  return `GitHub has refused this. Show its reason to the repository's owner: “${said}”`;
}

function rateLimitRefusal({ status, header }: Incoming): Refusal {
  const isSpent = header("x-ratelimit-remaining") === "0";
  const untilReset = isSpent ? Number(header("x-ratelimit-reset")) - Date.now() / 1000 : 0;
  // Where GitHub names no time, its manual asks for a minute.
  const seconds = [Number(header("retry-after")), untilReset].find((each) => each > 0) ?? 60;
  const wait = seconds > 90 ? `${Math.ceil(seconds / 60)} minutes` : "a minute";
  return new Refusal(status, `GitHub asks for a pause. Try again in ${wait}. Your work is kept.`, seconds);
}

export function refusalIn(answer: Incoming, call: RefusedCall): Refusal {
  const body = tryParseJson(new TextDecoder().decode(answer.bytes));
  const said = [body, ...listAt(body, "errors")]
    .map((each) => wordsAt(each, "message"))
    .filter(Boolean)
    .join(": ");
  if (answer.status === 429 || /rate limit/i.test(said)) return rateLimitRefusal(answer);
  return new Refusal(answer.status, reasonFor(answer.status, said, call));
}
