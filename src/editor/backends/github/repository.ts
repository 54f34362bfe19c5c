import { dequal } from "dequal";
import { atom } from "jotai";
import { type OtherFile, otherFilesBetween } from "../../../core/changes/other-files.ts";
import { isNewerSchema, isSchemaFile } from "../../../core/schema/newer-schemas.ts";
import type { EditedRepository } from "../../../model/api/editor.ts";
import { changesBetween, type Files } from "../../../core/edit/files.ts";
import { type GivenAnswers, meetingOthers, mergeByAsking } from "../../merging/conflicts.tsx";
import type { Backend } from "../../merging/session.ts";
import { recall, remember } from "../../state/unsent.ts";
import { store } from "../../state/work.ts";
import type { LiveState } from "../live-commit.ts";
import { Api } from "./api.ts";
import { type Commit, Git, largestBlobBytes } from "./git.ts";
import { liveStatesOf } from "./live-states.ts";
import { findProposal, type Proposal, reviewLink } from "./proposals.ts";

/** The open proposal that the work goes into. With none, it starts a new one. */
export const proposalAtom = atom<Proposal | undefined>(undefined);

/** GitHub's limit for a description, less some room. */
const longestBody = 60_000;
const bodyStart = "[See the pages before and after]";

const newBranch = (): string =>
  `edit/${new Date().toISOString().slice(0, 10)}-${crypto.randomUUID().slice(0, 8)}`;

/** A commit from the editor is the main branch with other content, so it would undo any other change of a proposal. */
const changesOtherFiles = (fork: Commit, head: Commit): boolean => !dequal(fork.others, head.others);

/** A site on GitHub. Its main branch is only ever read. */
export class Repository implements Backend {
  key: string;
  readonly largestFileBytes = largestBlobBytes;
  readonly api: Api;
  readonly git: Git;
  hasNewerSchemas = false;
  mainBranch = "";
  readonly #setup: EditedRepository;
  /** A proposal is merged with the main branch at each reading, and nobody should be asked twice. */
  readonly #answers: GivenAnswers = new Map();
  /** The work's branch. It is named and stored before anything is sent, so that a retry finds what has arrived. */
  #branch: string | undefined;
  /** The commits that were last read: the head of main, and the head and the fork point of the work's branch. */
  #state: { main: Commit; own?: { head: Commit; fork: Commit } } | undefined;

  constructor(setup: EditedRepository) {
    this.#setup = setup;
    this.key = `${setup.repository}/${setup.folder}`;
    this.api = new Api(setup.repository);
    this.git = new Git(this.api, setup.folder);
  }

  async signIn(token: string): Promise<void> {
    const { id, default_branch: usual } = await this.api.signIn(token);
    this.mainBranch = this.#setup.branch ?? usual;
    // A repository keeps its id when it is renamed, and through that the key under which its work is stored.
    const idKey = `repository ${id}/${this.#setup.folder}`;
    this.key = (await recall<string>(idKey)) ?? this.key;
    await remember(idKey, this.key);
  }

  get mainFiles(): Files {
    return this.#state?.main.files ?? new Map();
  }

  /** The main branch, with what the work's branch has changed. */
  async read(): Promise<Files | undefined> {
    const mainId = await this.git.headOf(this.mainBranch);
    if (!mainId) throw new Error(`${this.#setup.repository} has no branch called ${this.mainBranch}.`);
    const main = await this.git.commit(mainId);
    if (!main.files.has("site.json"))
      throw new Error(`${this.#setup.repository} has no site in the folder ${this.#setup.folder}.`);
    this.hasNewerSchemas = await this.#isAheadOfEditor(main);
    this.#branch ??= await recall<string>(this.key);
    const branch = this.#branch === this.mainBranch ? undefined : this.#branch;
    const proposal = branch ? await findProposal(this.api, branch) : undefined;
    const isOver = branch !== this.#branch || proposal?.state === "closed";
    if (isOver) await this.#workOn(undefined);
    const headId = branch && !isOver && (await this.git.headOf(branch));
    store.set(proposalAtom, headId ? proposal : undefined);
    if (!headId) return (this.#state = { main }).main.files;
    const [head, fork] = [await this.git.commit(headId), await this.#forkOf(mainId, headId)];
    this.#state = { main, own: { head, fork } };
    return mergeByAsking(
      { base: fork.files, mine: head.files, theirs: main.files },
      meetingOthers,
      this.#answers,
    );
  }

  /** Reads the site with another proposal, or with none. If that fails, the work stays on the branch that it had. */
  async readWith(proposal: Proposal | undefined): Promise<Files | undefined> {
    if (proposal) await this.#refuseUnlessEditable(proposal);
    const [branch, state, earlier] = [this.#branch, this.#state, store.get(proposalAtom)];
    let files: Files | undefined;
    try {
      await this.#workOn(proposal?.head.ref);
      return (files = await this.read());
    } finally {
      if (!files) {
        this.#state = state;
        store.set(proposalAtom, earlier);
        await this.#workOn(branch);
      }
    }
  }

  #workOn(branch: string | undefined): Promise<void> {
    this.#branch = branch;
    return remember(this.key, branch);
  }

  async versionsOf({
    base,
    head,
  }: Proposal): Promise<{ before: Files; after: Files; otherFiles: OtherFile[] }> {
    const [before, after] = [await this.#forkOf(base.sha, head.sha), await this.git.commit(head.sha)];
    return {
      before: before.files,
      after: after.files,
      otherFiles: otherFilesBetween(before.others, after.others),
    };
  }

  withLiveStates(merged: Proposal[]): Promise<[Proposal, LiveState][]> {
    return liveStatesOf(merged, this.git, this.#setup.liveCommitAddress);
  }

  /** Makes the work's branch hold these files, and sees that it has one pull request. Follows a reading. */
  async propose(files: Files, sentence: string, report: string): Promise<Proposal> {
    if (!this.#state) throw new Error("The site has not been read.");
    const { main, own } = this.#state;
    if (own && changesOtherFiles(own.fork, own.head))
      throw new Error(
        "Someone has added more than content to this proposal, and sending would undo that. Discard your changes, start a new change, and bring them back from Set aside.",
      );
    const branch = this.#branch ?? newBranch();
    await this.#workOn(branch);
    const tree = await this.git.treeWith(main, changesBetween(main.files, files));
    const parents = own ? [own.head.id, ...(own.fork.id === main.id ? [] : [main.id])] : [main.id];
    if (tree !== own?.head.tree)
      await this.git.push(branch, own?.head.id, { message: sentence, tree, parents });
    const body = `${bodyStart}(${reviewLink(branch)})\n\n${report}`.slice(0, longestBody);
    const earlier = store.get(proposalAtom);
    // A description that a person has written stays.
    const update = earlier?.body?.startsWith(bodyStart) ? { body } : {};
    const proposal = earlier
      ? await this.api.call<Proposal>("PATCH", `/pulls/${earlier.number}`, update)
      : await this.api.call<Proposal>("POST", "/pulls", {
          title: sentence,
          head: branch,
          base: this.mainBranch,
          body,
        });
    store.set(proposalAtom, proposal);
    return proposal;
  }

  async withdraw({ number }: Proposal): Promise<void> {
    await this.api.call("PATCH", `/pulls/${number}`, { state: "closed" });
  }

  async #forkOf(base: string, head: string): Promise<Commit> {
    return this.git.commit(await this.git.mergeBaseOf(base, head));
  }

  async #refuseUnlessEditable({ base, head }: Proposal): Promise<void> {
    if (head.repo?.id !== base.repo.id || head.ref === this.mainBranch)
      throw new Error(
        "This proposal is in someone's own copy of the repository, so only they can continue it.",
      );
    if (changesOtherFiles(await this.#forkOf(base.sha, head.sha), await this.git.commit(head.sha)))
      throw new Error("This proposal changes more than the content, so it has to be continued on GitHub.");
  }

  async #isAheadOfEditor({ entries }: Commit): Promise<boolean> {
    const { folder, schemas } = this.#setup;
    const above = folder.replace(/[^/]+$/, "");
    for (const { path, sha } of entries.values()) {
      const name = path.startsWith(above) ? path.slice(above.length) : "";
      if (
        isSchemaFile(name) &&
        schemas[name]?.id !== sha &&
        isNewerSchema(name, await this.git.blob(sha), schemas)
      )
        return true;
    }
    return false;
  }
}
