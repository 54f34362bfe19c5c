// The mails that keep a proposal moving.
import { joinWords } from "../../core/problems/phrasing.ts";
import { editorPaths } from "../../model/api/editor.ts";
import { type Proposal, reviewHash } from "../../model/api/proposals.ts";
import { failureCodes, log } from "../../server/log.ts";
import { actsAs, type Person } from "../people/roles.ts";
import type { StaffServices } from "../services.ts";

export const reviewAddress = (url: string, name: string): string => url + editorPaths.page + reviewHash(name);

export class Letters {
  readonly #services: StaffServices;

  constructor(services: StaffServices) {
    this.#services = services;
  }

  /** Says whether a publisher has been told. */
  announce(proposal: Proposal, author: Person): Promise<boolean> {
    const text = `${joinWords(proposal.authors, "and")} would like to publish “${proposal.title}”.\n\nSee the pages before and after, and publish it or send it back:`;
    return this.#send(
      (person) => actsAs(person, "publisher") && person.email !== author.email,
      "To approve",
      text,
      proposal,
    );
  }

  tellOfRemark(proposal: Proposal, to: string[], by: Person, remark: string): Promise<boolean> {
    const text = `${by.name} has sent “${proposal.title}” back:\n\n${remark}\n\nTo change it, open it and choose Continue:`;
    return this.#send(({ email }) => to.includes(email) && email !== by.email, "Sent back", text, proposal);
  }

  tellOfApproval(proposal: Proposal, to: string[], by: Person): Promise<boolean> {
    const text = `${by.name} has approved “${proposal.title}”. See whether it is on the site yet:`;
    return this.#send(({ email }) => to.includes(email) && email !== by.email, "Approved", text, proposal);
  }

  tellOfTrouble(proposal: Proposal, approver: string, trouble: string): Promise<boolean> {
    const text = `You approved “${proposal.title}”, but it could not be published.\n\n${trouble}\n\nOpen it here:`;
    return this.#send(({ email }) => email === approver, "Not published", text, proposal);
  }

  /** Only staff are ever mailed, whatever address a commit names. */
  async #send(
    isMeant: (person: Person) => boolean,
    topic: string,
    text: string,
    { name, title }: Proposal,
  ): Promise<boolean> {
    const { people, server, settings, url } = this.#services;
    try {
      const to = (await people.list()).filter(isMeant).map(({ email }) => email);
      if (to.length === 0 || !settings.smtpUrl) return false;
      await server.sendMail({
        to,
        subject: `${topic}: ${title}`,
        text: `${text}\n${reviewAddress(url, name)}\n`,
      });
      return true;
    } catch (error) {
      log(`Staff could not be told about a proposal: ${failureCodes(error)}`);
      return false;
    }
  }
}
