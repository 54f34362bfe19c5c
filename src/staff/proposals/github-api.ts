import type { Remote } from "../../build/git/remote.ts";
import { listAt, tryParseJson, wordsAt } from "../../model/content/json.ts";
import { HttpError } from "../../server/http/http-error.ts";

const patienceMs = 30_000;

/** The first that matches GitHub's status and words explains a refusal. */
const explanations: [RegExp, string][] = [
  [/^401/, "GitHub no longer accepts the server's token. Whoever runs the server has to give it a new one."],
  [/^429|rate limit/i, "GitHub asks for a pause. Try again in a few minutes."],
  [
    /review/i,
    "A rule of the repository wants an approval on GitHub itself. Have it approved there, and publish it again.",
  ],
  [
    /status check/i,
    "A check that the repository requires has not passed. Open the proposal on GitHub to see why.",
  ],
  [/^405/, "A rule of the repository keeps GitHub from merging this. Open the proposal there to see which."],
  [
    /^40[34]/,
    "The server's token may not do this. It needs to read and write Contents and Pull requests, and to read Actions.",
  ],
  [/^5/, "GitHub has a fault of its own. Try again in a few minutes."],
];

export class GitHubRefusal extends HttpError {
  /** GitHub's status and its own words. */
  readonly answer: string;

  constructor(status: number, said: string) {
    const answer = `${status} ${said}`;
    const [, explanation = "GitHub has refused this."] =
      explanations.find(([pattern]) => pattern.test(answer)) ?? [];
    super(502, `${explanation}${said && `\nGitHub said: ${said}`}`);
    this.answer = answer;
  }
}

/** The calls about one repository. */
export class GitHubApi {
  readonly #base: string;
  readonly #token: string;
  /** As owner/name. GitHub leads on from an earlier name. */
  readonly repository: string;
  readonly webAddress: string;

  private constructor(base: string, host: string, repository: string, token: string) {
    this.#base = base;
    this.#token = token;
    this.repository = repository;
    this.webAddress = `https://${host}/${repository}`;
  }

  /** There is one only for a repository on GitHub, and with a token. `apiUrl` names a GitHub of a firm's own. */
  static of({ url, token }: Remote, apiUrl?: string): GitHubApi | undefined {
    const host = /^(?:\w+:\/\/)?(?:[^@/]+@)?([^:/]+)/.exec(url)?.[1]?.toLowerCase() ?? "";
    const repository = /([\w-]+\/[\w.-]+?)(\.git)?\/?$/.exec(url)?.[1];
    const base = apiUrl?.replace(/\/$/, "") ?? (host === "github.com" && "https://api.github.com");
    return token && repository && base ? new GitHubApi(base, host, repository, token) : undefined;
  }

  async call<Answer>(method: string, path: string, body?: object): Promise<Answer> {
    const unreachable = (): never => {
      throw new HttpError(503, "GitHub cannot be reached. Try again in a few minutes.");
    };
    const response = await fetch(`${this.#base}/repos/${this.repository}${path}`, {
      method,
      headers: {
        Accept: "application/vnd.github+json",
        Authorization: `Bearer ${this.#token}`,
        "Content-Type": "application/json",
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(patienceMs),
    }).catch(unreachable);
    const text = await response.text().catch(unreachable);
    if (response.ok) return JSON.parse(text);
    const refusal = tryParseJson(text);
    const said = [refusal, ...listAt(refusal, "errors")]
      .map((each) => wordsAt(each, "message"))
      .filter(Boolean);
    throw new GitHubRefusal(response.status, said.join(": ").replaceAll(this.#token, "…"));
  }
}
