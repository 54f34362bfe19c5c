import { Refusal, refusalIn, unreachableRefusal } from "./refusals.ts";

const patienceMs = 120_000;

/** The calls about one repository. The token is in this object alone, and goes nowhere else. */
export class Api {
  readonly repository: string;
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

  /** Takes a token if GitHub does, and gives the repository's default branch. */
  async signIn(token: string): Promise<string> {
    if (!/^[!-~]+$/.test(token))
      throw new Error("This is not a token. Copy it again from GitHub, with nothing around it.");
    const { default_branch: branch, permissions } = await this.#send<{
      default_branch: string;
      permissions?: { push: boolean };
    }>(token, "GET", "");
    if (permissions?.push === false)
      throw new Error(
        `Your account may read ${this.repository}, but not change it. Ask its owner for write access.`,
      );
    this.#token = token;
    return branch;
  }

  async call<Answer>(method: "GET" | "POST" | "PATCH", path: string, body?: object): Promise<Answer> {
    try {
      return await this.#send(this.#token, method, path, body);
    } catch (error) {
      if (!(error instanceof Refusal) || error.status !== 401) throw error;
      this.#signingIn ??= this.#onExpired?.().finally(() => (this.#signingIn = undefined));
      if (await this.#signingIn) return this.call(method, path, body);
      throw error;
    }
  }

  async #send<Answer>(token: string, method: string, path: string, body?: object): Promise<Answer> {
    const response = await fetch(`https://api.github.com/repos/${this.repository}${path}`, {
      method,
      headers: { Accept: "application/vnd.github+json", Authorization: `Bearer ${token}` },
      body: body && new Blob([JSON.stringify(body)], { type: "application/json" }),
      // GitHub lets a browser keep an answer for a minute, in which a branch can move.
      cache: "no-store",
      signal: AbortSignal.timeout(patienceMs),
    }).catch(() => Promise.reject(unreachableRefusal()));
    if (!response.ok) throw await refusalIn(response, this.repository);
    return response.json().catch(() => Promise.reject(unreachableRefusal()));
  }
}
