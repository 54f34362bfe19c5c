import { Pace } from "./pace.ts";
import { type RefusedCall, readOnlyRefusal, Refusal, refusalIn } from "./refusals.ts";
import { exchange, jsonBody, type Outgoing, parseAnswer } from "../transport.ts";

/** A limit per minute is waited out. For one per hour, the editor says when to come back. */
const longestPauseSeconds = 120;
const mostPauses = 3;

interface Call extends Pick<Outgoing, "method" | "onSent"> {
  path: string;
  body?: object;
}

interface RepositoryAnswer {
  id: number;
  full_name: string;
  default_branch: string;
  permissions?: { push: boolean };
}

/** The calls about one repository. The token is in this object alone, and goes nowhere else. */
export class Api {
  /** After signing in, this is the name that the repository has now. GitHub leads there from an earlier one. */
  repository: string;
  readonly #pace = new Pace();
  #token = "";
  #signingIn: Promise<boolean> | undefined;
  #onExpired: (() => Promise<boolean>) | undefined;

  constructor(repository: string) {
    this.repository = repository;
  }

  /** `askAgain` says whether another token was given. The call that failed is then made again. */
  whenExpired(askAgain: () => Promise<boolean>): void {
    this.#onExpired = askAgain;
  }

  /** Takes a token if GitHub does. */
  async signIn(token: string): Promise<RepositoryAnswer> {
    if (!/^[!-~]+$/.test(token))
      throw new Error("This is not a token. Copy it again from GitHub, with nothing around it.");
    const call = { method: "GET", path: "" };
    const found = await this.#send<RepositoryAnswer>(token, call);
    this.repository = found.full_name;
    if (found.permissions?.push === false) throw readOnlyRefusal(this.#describe(token, call));
    this.#token = token;
    return found;
  }

  async call<Answer>(
    method: "GET" | "POST" | "PATCH",
    path: string,
    body?: object,
    onSent?: Outgoing["onSent"],
  ): Promise<Answer> {
    try {
      return await this.#send(this.#token, { method, path, body, onSent });
    } catch (error) {
      if (!(error instanceof Refusal) || error.status !== 401) throw error;
      this.#signingIn ??= this.#onExpired?.().finally(() => (this.#signingIn = undefined));
      if (await this.#signingIn) return this.call(method, path, body, onSent);
      throw error;
    }
  }

  #describe(token: string, { method, path }: Call): RefusedCall {
    return { repository: this.repository, isFineGrained: token.startsWith("github_pat_"), method, path };
  }

  async #send<Answer>(token: string, call: Call, pauses = 0): Promise<Answer> {
    const { method, path, body, onSent } = call;
    await this.#pace.waitForTurn(method === "GET" ? "read" : "write");
    const answer = await exchange({
      to: "GitHub",
      method,
      url: `https://api.github.com/repos/${this.repository}${path}`,
      headers: { Accept: "application/vnd.github+json", Authorization: `Bearer ${token}` },
      body: body && jsonBody(body),
      onSent,
    });
    if (answer.status < 300) return parseAnswer(answer, "GitHub");
    const refusal = refusalIn(answer, this.#describe(token, call));
    const { pauseSeconds = Infinity } = refusal;
    if (pauseSeconds > longestPauseSeconds || pauses === mostPauses) throw refusal;
    // GitHub's manual asks for longer pauses when a limit is met again.
    this.#pace.pauseFor(pauseSeconds * 2 ** pauses);
    return this.#send(token, call, pauses + 1);
  }
}
