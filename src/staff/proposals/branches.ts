import { branchPrefix } from "../../model/api/proposals.ts";
import { mainCommits } from "../repository/log.ts";
import type { Mirror } from "../repository/mirror.ts";
import { writeCommit } from "../repository/objects.ts";
import type { Forge, MergeOrder, Unmerged } from "./forge.ts";

const withdrawnName = (branch: string): string => `withdrawn/${branch.slice(branchPrefix.length)}`;

/** In a plain repository, a proposal is a branch under edit/ that main lacks. */
export class Branches implements Forge {
  readonly #mirror: Mirror;

  constructor(mirror: Mirror) {
    this.#mirror = mirror;
  }

  async listOpen(main: string): Promise<Unmerged[]> {
    const options = [
      "--sort=-committerdate",
      `--no-merged=${main}`,
      "--format=%(refname:lstrip=2) %(objectname)",
    ];
    const listed = await this.#mirror.git(["for-each-ref", ...options, `refs/heads/${branchPrefix}`]);
    const open: Unmerged[] = [];
    for (const [, branch = "", head = ""] of listed.matchAll(/^(\S+) (\w+)$/gm))
      open.push(await this.#describe(branch, head, main));
    return open;
  }

  async find(name: string, main: string): Promise<Unmerged | string | undefined> {
    if (!name.startsWith(branchPrefix)) return undefined;
    const head = await this.#mirror.headOf(name);
    if (head && (await this.#mirror.includes(main, head)))
      return (
        (await mainCommits(this.#mirror, ["--ancestry-path", `${head}..${main}`])).find(
          ({ parents }) => parents[1] === head,
        )?.id ?? head
      );
    if (head) return this.#describe(name, head, main);
    const last = await this.#mirror.headOf(withdrawnName(name));
    return last && { ...(await this.#describe(name, last, main)), isWithdrawn: true };
  }

  async open(): Promise<void> {}

  async checkStateOf(): Promise<undefined> {}

  async merge(
    { name, title, head }: Unmerged,
    { main, outcome, trailers, approver }: MergeOrder,
  ): Promise<boolean> {
    const commit = {
      tree: outcome.after,
      parents: [main, head],
      message: `${title}\n\n${trailers}`,
      author: approver,
    };
    await this.#mirror.push(
      { branch: this.#mirror.mainBranch, from: main, to: await writeCommit(this.#mirror, commit) },
      { branch: name, from: head },
    );
    return true;
  }

  async comment(): Promise<void> {}

  /** The branch is kept under another name, so that a developer can bring it back. */
  async withdraw({ name, head }: Unmerged): Promise<void> {
    const branch = withdrawnName(name);
    await this.#mirror.push(
      { branch, from: await this.#mirror.headOf(branch), to: head },
      { branch: name, from: head },
    );
  }

  /** A proposal is called what its first commit says. */
  async #describe(branch: string, head: string, main: string): Promise<Unmerged> {
    const title = (await mainCommits(this.#mirror, [`${main}..${head}`])).at(-1)?.subject ?? branch;
    return { name: branch, branch, head, title };
  }
}
