import { atom } from "jotai";
import type { Files } from "../../core/edit/files.ts";
import { branchPrefix, type Proposal, reviewHash } from "../../model/api/proposals.ts";
import type { Proposed } from "../../model/api/staff.ts";
import { type GivenAnswers, meetingOthers, mergeByAsking } from "../merging/conflicts.tsx";
import type { Backend } from "../merging/session.ts";
import { recall, remember } from "../state/unsent.ts";
import { store } from "../state/work.ts";
import type { Draft, RepositoryHost, Work } from "./host.ts";

/** The open proposal that the work goes into. With none, it starts a new one. */
export const proposalAtom = atom<Proposal | undefined>(undefined);

export const newBranch = (): string =>
  `${branchPrefix}${new Date().toISOString().slice(0, 10)}-${crypto.randomUUID().slice(0, 8)}`;

export const reviewLink = (name: string): string => location.origin + location.pathname + reviewHash(name);

/** A site in a repository. The work goes to a branch, never to the main one. */
export class Repository implements Backend {
  readonly host: RepositoryHost;
  /** A proposal is merged with the main branch at each reading, and nobody should be asked twice. */
  readonly #answers: GivenAnswers = new Map();
  /** The work's branch. It is named and stored before anything is sent, so that a retry finds what has arrived. */
  #branch: string | undefined;
  /** What was last read. */
  #work: Work | undefined;

  constructor(host: RepositoryHost) {
    this.host = host;
  }

  get key(): string {
    return this.host.key;
  }

  get hasNewerSchemas(): boolean {
    return this.host.hasNewerSchemas;
  }

  get largestFileBytes(): number | undefined {
    return this.host.largestFileBytes;
  }

  get mainFiles(): Files {
    return this.#work?.main.files ?? new Map();
  }

  /** The main branch, with what the work's branch has changed. */
  async read(): Promise<Files | undefined> {
    this.#branch ??= await recall<string>(this.key);
    const { main, own, proposal, isOver } = (this.#work = await this.host.readWork(this.#branch));
    if (isOver) await this.#workOn(undefined);
    store.set(proposalAtom, own && proposal);
    if (!own) return main.files;
    return mergeByAsking(
      { base: own.fork.files, mine: own.head.files, theirs: main.files },
      meetingOthers,
      this.#answers,
    );
  }

  /** Reads the site with another proposal, or with none. If that fails, the work stays on the branch that it had. */
  async readWith(proposal: Proposal | undefined): Promise<Files | undefined> {
    if (proposal) await this.#refuseUnlessEditable(proposal);
    const [branch, work, earlier] = [this.#branch, this.#work, store.get(proposalAtom)];
    let files: Files | undefined;
    try {
      await this.#workOn(proposal?.branch);
      return (files = await this.read());
    } finally {
      if (!files) {
        this.#work = work;
        store.set(proposalAtom, earlier);
        await this.#workOn(branch);
      }
    }
  }

  /** Makes the work's branch hold these files. Follows a reading. */
  async propose(draft: Omit<Draft, "branch" | "work">): Promise<Proposed> {
    const [work, branch] = [this.#work, this.#branch ?? newBranch()];
    if (!work) throw new Error("The site has not been read.");
    // A commit from the editor is the main branch with other content, so it would undo any other change.
    if (work.own?.reachesOutside)
      throw new Error(
        "Someone has added more than content to this proposal, and sending would undo that. Discard your changes, start a new change, and bring them back from Set aside.",
      );
    await this.#workOn(branch);
    const proposed = await this.host.send({ ...draft, branch, work });
    store.set(proposalAtom, proposed.proposal);
    return proposed;
  }

  #workOn(branch: string | undefined): Promise<void> {
    this.#branch = branch;
    return remember(this.key, branch);
  }

  async #refuseUnlessEditable({ branch }: Proposal): Promise<void> {
    if (!branch)
      throw new Error(
        "This proposal is in someone's own copy of the repository, so only they can continue it.",
      );
    if ((await this.host.readWork(branch)).own?.reachesOutside)
      throw new Error("This proposal changes more than the content, so a developer has to continue it.");
  }
}
