/** Why GitHub did not do something, in the words of someone who has never heard of its API. */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export const unreachableRefusal = (): Refusal =>
  new Refusal(0, "GitHub cannot be reached. Check your connection, and try again. Your work is kept.");

function waitAskedFor({ headers }: Response): string {
  const [pause, reset] = [headers.get("retry-after"), headers.get("x-ratelimit-reset")];
  const isSpent = headers.get("x-ratelimit-remaining") === "0";
  const seconds = pause ? Number(pause) : isSpent ? Number(reset) - Date.now() / 1000 : 60;
  return seconds > 90 ? `${Math.ceil(seconds / 60)} minutes` : "a minute";
}

function reasonFor(response: Response, said: string, repository: string): string {
  const { status, headers } = response;
  const isWrite = /=write/.test(headers.get("x-accepted-github-permissions") ?? "=write");
  if (status === 401) return "GitHub does not accept this token. It has expired, or a part of it is missing.";
  if (status === 429 || /rate limit/i.test(said))
    return `GitHub asks for a pause. Try again in ${waitAskedFor(response)}. Your work is kept.`;
  if (/SAML|single sign-on/i.test(said))
    return "The token has to be approved for your organisation. On GitHub's list of your tokens, choose Configure SSO.";
  if (/archived/i.test(said)) return `${repository} is archived on GitHub, so nothing in it can be changed.`;
  if (/rule violation|protected branch/i.test(said))
    return "A rule of the repository forbids this. Ask its owner to allow branches whose names start with edit/.";
  if (/fast.forward/i.test(said))
    return "Someone has just added to this proposal. Send it again to take their change in.";
  if (/repository is empty/i.test(said)) return `${repository} holds no files yet.`;
  if (status === 403)
    return `The token may not ${isWrite ? "make this change" : "read this"}. Make a new one with the link on the sign-in page, which asks for what is needed.`;
  if (status === 404)
    return `GitHub does not let this token see or change ${repository}. Choose that repository when you make the token, and see that its owner has given you write access.`;
  if (status === 413 || /too large/i.test(said)) return "A file is too large for GitHub. Use a smaller one.";
  if (status >= 500) return "GitHub has a fault of its own. Try again in a few minutes. Your work is kept.";
  return `GitHub has refused this. Show its reason to the repository's owner: “${said}”`;
}

export async function refusalIn(response: Response, repository: string): Promise<Refusal> {
  const body: { message?: string; errors?: { message?: string }[] } = await response.json().catch(() => ({}));
  const said = [body.message, ...(body.errors ?? []).map(({ message }) => message)]
    .filter(Boolean)
    .join(": ");
  return new Refusal(response.status, reasonFor(response, said, repository));
}
