// Publishing a proposal, sending it back and withdrawing it, one at a time.
import type { Proposal } from "../../model/api/proposals.ts";
import { minuteMs } from "../../model/time/calendar.ts";
import { HttpError, toHttpError } from "../../server/http/http-error.ts";
import { inTurn } from "../in-turn.ts";
import { actsAs, type Person } from "../people/roles.ts";
import { approvalTrailers, authorsBetween } from "../repository/log.ts";
import { BranchMoved } from "../repository/mirror.ts";
import type { StaffServices } from "../services.ts";
import type { Unmerged } from "./forge.ts";
import type { Letters } from "./letters.ts";
import { type Approval, isMainCommit, type Proposals } from "./proposals.ts";

const longestWaitMs = 60 * minuteMs;
const longestPauseSeconds = 10;

const hasChanged = (): HttpError =>
  new HttpError(412, "This has changed since it was shown. Look at it again, and then decide.");

export class Decisions {
  readonly #services: StaffServices;
  readonly #proposals: Proposals;
  readonly #letters: Letters;
  readonly #inTurn = inTurn();
  #timer: NodeJS.Timeout | undefined;

  constructor(services: StaffServices, proposals: Proposals, letters: Letters) {
    this.#services = services;
    this.#proposals = proposals;
    this.#letters = letters;
    // An approval outlasts a restart.
    this.#lookLater();
  }

  /** Merges it, or leaves it approved until the Git host's checks have run. Asking twice merges once. */
  publish(name: string, shown: string, person: Person): Promise<Proposal> {
    return this.#inTurn(() => this.#tryToMerge(name, { shown, by: person.email, at: Date.now() }));
  }

  sendBack(name: string, head: string, text: string, person: Person): Promise<void> {
    return this.#decide(name, async (found, main, authors) => {
      if (found.head !== head) throw hasChanged();
      await this.#proposals.forge.comment(found, `${person.name} has sent this back:\n\n${text}`);
      this.#proposals.verdicts.set(found.name, { head, remark: { by: person.name, text } });
      void this.#letters.tellOfRemark(await this.#proposals.describe(found, main), authors, person, text);
    });
  }

  withdraw(name: string, person: Person): Promise<void> {
    return this.#decide(name, async (found, _main, authors) => {
      if (!actsAs(person, "publisher") && !authors.includes(person.email))
        throw new HttpError(403, "Only those who wrote a proposal, and a publisher, can withdraw it.");
      await this.#proposals.forge.withdraw(found);
      this.#proposals.verdicts.delete(found.name);
    });
  }

  /** Any other decision takes an approval back. `authors` are addresses. */
  #decide(
    name: string,
    act: (found: Unmerged, main: string, authors: string[]) => Promise<void>,
  ): Promise<void> {
    const { mirror, approvals } = this.#proposals;
    return this.#inTurn(async () => {
      const main = await mirror.fetch();
      const found = await this.#proposals.get(name, main);
      if (isMainCommit(found))
        throw new HttpError(409, "This has been published already. You can undo it under Proposals.");
      if (found.isWithdrawn) return;
      await act(
        found,
        main,
        (await authorsBetween(mirror, main, found.head)).map(({ email }) => email),
      );
      approvals.delete(found.name);
    });
  }

  async #tryToMerge(name: string, approval: Omit<Approval, "proposal">, triesLeft = 3): Promise<Proposal> {
    const { mirror, forge, approvals, verdicts } = this.#proposals;
    const main = await mirror.fetch();
    const found = await this.#proposals.get(name, main);
    if (isMainCommit(found)) {
      for (const records of [approvals, verdicts]) records.delete(name);
      void this.#services.server.publisher?.look();
      return this.#proposals.describe(found, main);
    }
    const approver = await this.#services.people.find(approval.by);
    if (!approver || !actsAs(approver, "publisher"))
      throw new HttpError(403, "Whoever approved this may no longer publish.");
    const outcome = await this.#proposals.judge(found, main, approver);
    if (outcome.obstacle) throw new HttpError(409, outcome.obstacle);
    if (outcome.shown !== approval.shown) throw hasChanged();

    const authors = await authorsBetween(mirror, main, found.head);
    const order = { main, outcome, approver, trailers: approvalTrailers(found.name, authors, approver) };
    const isMerged = await forge.merge(found, order).catch((error: unknown) => {
      if (!(error instanceof BranchMoved) || triesLeft === 0) throw error;
    });
    if (isMerged === undefined) return this.#tryToMerge(name, approval, triesLeft - 1);
    verdicts.delete(found.name);
    if (isMerged) {
      approvals.delete(found.name);
      void this.#services.server.publisher?.look();
      const merged = await this.#proposals.describe(await this.#proposals.get(found.name, main), main);
      void this.#letters.tellOfApproval(
        merged,
        authors.map(({ email }) => email),
        approver,
      );
      return merged;
    }
    const proposal: Proposal = { ...(await this.#proposals.describe(found, main)), stage: "approved" };
    approvals.set(found.name, { ...approval, proposal });
    this.#lookLater();
    return proposal;
  }

  #lookLater(): void {
    const seconds = Math.min(this.#services.settings.pollSeconds, longestPauseSeconds);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      () => this.#inTurn(() => this.#goOnWithApproved()).catch(toHttpError),
      seconds * 1000,
    ).unref();
  }

  async #goOnWithApproved(): Promise<void> {
    const { approvals, verdicts, mirror } = this.#proposals;
    for (const [name, approval] of approvals.all()) {
      try {
        if (Date.now() - approval.at > longestWaitMs)
          throw new HttpError(
            409,
            "Its checks did not end within an hour, or the Git host was away. Publish it again.",
          );
        await this.#tryToMerge(name, approval);
      } catch (error) {
        const { status, message } = toHttpError(error);
        // The host is away for now.
        if (status === 503) {
          this.#lookLater();
          continue;
        }
        const { proposal, by } = approval;
        verdicts.set(name, {
          head: (proposal.branch && (await mirror.headOf(proposal.branch))) || proposal.head,
          trouble: message,
        });
        approvals.delete(name);
        void this.#letters.tellOfTrouble(proposal, by, message);
      }
    }
  }
}
