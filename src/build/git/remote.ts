import { decodeAddress } from "../../model/site/routes.ts";
import { GitFailure, type GitOptions, runGit } from "./run-git.ts";

/** Answers Git's question for a login from the environment. The shell runs printf itself, so no process shows it. */
const loginHelper =
  '!f() { printf "username=%s\\npassword=%s\\n" "$LABSITE_GIT_USER" "$LABSITE_GIT_PASSWORD"; }; f';

/** A repository elsewhere. A password in its address is taken out here, and reaches Git alone. */
export class Remote {
  /** It holds no secret, so it may be shown. */
  readonly url: string;
  /** The password or token that the host takes, if one was given. */
  readonly token: string | undefined;
  readonly #login: GitOptions = {};
  readonly #secrets: string[] = [];

  constructor(address: string, token?: string) {
    this.url = address;
    this.token = token || undefined;
    if (!/^https?:\/\//i.test(address)) return;
    // An unescaped / or # in a password would otherwise pass, with the user's name taken for the host.
    if (!URL.canParse(address) || /^\w+:\/\/[^/?#]*:[^/?#@]*[/?#].*@/.test(address))
      throw new Error("The repository's address cannot be read. Give its password as REPOSITORY_TOKEN.");
    const url = new URL(address);
    const [user, given] = [decodeAddress(url.username), decodeAddress(url.password)];
    // Hosts also take a token in the place of the user's name.
    const password = given || token || user;
    this.#secrets = [password, url.password || (token ? "" : url.username)].filter(Boolean);
    this.url = Object.assign(url, { username: "", password: "" }).href;
    if (!password) return;
    this.token = password;
    this.#login = {
      // The empty value turns off the machine's own helpers, which could store the password.
      config: { "credential.helper": "", [`credential.${url.origin}.helper`]: loginHelper },
      env: { LABSITE_GIT_USER: user || "x-access-token", LABSITE_GIT_PASSWORD: password },
    };
  }

  get hasLogin(): boolean {
    return this.#secrets.length > 0;
  }

  /** Runs a command such as fetch or push between this and a repository on this machine. */
  async run(repository: string, command: string[], refs: string[]): Promise<string> {
    try {
      return await runGit(repository, [...command, "--", this.url, ...refs], this.#login);
    } catch (error) {
      if (!(error instanceof GitFailure)) throw error;
      // A host can put any words in its answer.
      throw new GitFailure(
        this.#secrets.reduce((said, secret) => said.replaceAll(secret, "…"), error.message),
      );
    }
  }

  /** A branch and its newest commit. With no name, it is the repository's default branch, or else main. */
  async findBranch(repository: string, name?: string): Promise<{ branch: string; commit?: string }> {
    const listing = await this.run(repository, ["ls-remote", "--symref"], ["HEAD", "refs/heads/*"]);
    const commitOn = (branch: string): string | undefined =>
      listing
        .split("\n")
        .map((line) => line.split("\t"))
        .find(([id, ref]) => ref === `refs/heads/${branch}` && !id?.startsWith("ref:"))?.[0];
    const usual = /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(listing)?.[1];
    const branch = name ?? (usual && commitOn(usual) ? usual : "main");
    return { branch, commit: commitOn(branch) };
  }
}
