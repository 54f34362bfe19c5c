import { atom, getDefaultStore } from "jotai";
import { isUnderWay, type Proposal } from "../../../model/api/proposals.ts";
import {
  type NewProposal,
  type PageVersion,
  type ProposalReview,
  type Proposed,
  type ServerTask,
  type SignedIn,
  staffPaths,
  type WorkState,
} from "../../../model/api/staff.ts";
import type { Compared, Draft, RepositoryHost, Work } from "../host.ts";
import { StaffApi } from "./api.ts";
import { Trees } from "./trees.ts";

/** Who is signed in to the site's own server. In the other editors, nobody is. */
export const signedInAtom = atom<SignedIn | undefined>(undefined);

export const mayPublishOwnAtom = atom((get) => {
  const person = get(signedInAtom);
  return Boolean(person?.mayPublish && !person.needsSecondPerson);
});

/** The repository of the site's own server, which alone holds the key to it. */
export class StaffHost implements RepositoryHost {
  key = "";
  /** The server checks with the very engine that it serves. */
  readonly hasNewerSchemas = false;
  readonly #api = new StaffApi();
  readonly trees = new Trees(this.#api);

  async identify(): Promise<void> {
    const person = await this.#api.get<SignedIn>(staffPaths.me);
    this.#api.person = person.email;
    // On a shared computer, each person has unsent work of their own.
    this.key = `staff ${person.email}`;
    getDefaultStore().set(signedInAtom, person);
  }

  async signOut(): Promise<void> {
    await this.#api.exchange(staffPaths.signOut, new Blob());
    location.assign(staffPaths.signIn);
  }

  whileReading(onProgress: (done: number, total: number) => void): void {
    this.trees.onProgress = onProgress;
  }

  async readWork(branch: string | undefined): Promise<Work> {
    const { main, proposal, own } = await this.#api.get<WorkState>(
      staffPaths.work,
      branch ? [["branch", branch]] : [],
    );
    return {
      main: await this.trees.read(main),
      proposal,
      isOver: proposal && !isUnderWay(proposal),
      own: own && { ...own, head: await this.trees.read(own.head), fork: await this.trees.read(own.fork) },
    };
  }

  async send({ work: { main, own }, files, ...draft }: Draft): Promise<Proposed> {
    const changes = await this.trees.upload(main.files, files);
    const sent: NewProposal = { ...draft, main: main.id, head: own?.head.id, changes };
    return this.#api.post(staffPaths.proposals, sent);
  }

  list(): Promise<Proposal[]> {
    return this.#api.get(staffPaths.proposals);
  }

  async review(name: string): Promise<Compared> {
    const review = await this.#api.get<ProposalReview>(staffPaths.review, [["name", name]]);
    const [before, after] = [await this.trees.read(review.before), await this.trees.read(review.after)];
    return { ...review, before: before.files, after: after.files };
  }

  withdraw({ name }: Proposal): Promise<void> {
    return this.#api.post(staffPaths.withdraw, { name });
  }

  publish({ name }: Proposal, shown: string): Promise<Proposal> {
    return this.#api.post(staffPaths.publish, { name, shown });
  }

  sendBack({ name, head }: Proposal, remark: string): Promise<void> {
    return this.#api.post(staffPaths.sendBack, { name, head, remark });
  }

  progressOf({ name }: Proposal): Promise<Proposal> {
    return this.#api.get(staffPaths.progress, [["name", name]]);
  }

  serverTasks(): Promise<ServerTask[]> {
    return this.#api.get(staffPaths.launch);
  }

  /** The page's own file comes first. */
  historyOf(files: string[]): Promise<PageVersion[]> {
    return this.#api.get(
      staffPaths.history,
      files.map((file) => ["file", file]),
    );
  }
}
