// What a live site needs besides its content.
import { createHash } from "node:crypto";
import { type ServerTask, serverTaskNames, staffPaths } from "../model/api/staff.ts";
import { HttpError } from "../server/http/http-error.ts";
import { envelopeOf } from "../server/inquiries/message.ts";
import { failureCodes } from "../server/log.ts";
import { Records } from "./database.ts";
import type { Desk } from "./inbox/desk.ts";
import { actsAs } from "./people/roles.ts";
import type { StaffServices } from "./services.ts";

const trials = ({ database }: StaffServices): Records<{ digest: string }> => new Records(database, "trial");

/** The addresses of an inquiry's mail, by the site that is live. */
export function liveEnvelope({ settings, server }: StaffServices): { from: string; to: string[] } {
  const manifest = server.services()?.site.manifest;
  return manifest ? envelopeOf(settings, manifest) : { from: "", to: [] };
}

/** A trial counts only for the mail server and the addresses that it was made with. */
function mailDigest(services: StaffServices): string {
  const { from, to } = liveEnvelope(services);
  const { host, username } = new URL(services.settings.smtpUrl ?? "smtp://none");
  return createHash("sha256").update([host, username, from, to].join()).digest("hex");
}

export async function sendTrial(services: StaffServices): Promise<void> {
  if (!services.settings.smtpUrl)
    throw new HttpError(
      409,
      "This server has no mail server. Whoever runs it can name one with “labsite setup”.",
    );
  const mail = {
    subject: "Trial mail from the website",
    text: "The website can send mail. Its inquiries will come in the same way.\n",
  };
  await services.server.sendMail(mail).catch((error: unknown) => {
    throw new HttpError(
      502,
      `The mail server did not take it (${failureCodes(error)}). Whoever runs the server can see why with “labsite test-mail”.`,
    );
  });
  trials(services).set("mail", { digest: mailDigest(services) });
}

export async function serverTasks(desk: Desk): Promise<ServerTask[]> {
  const { services } = desk;
  const publishers = (await services.people.list()).filter((person) => actsAs(person, "publisher"));
  const settings = `${staffPaths.inbox}/settings`;
  return [
    {
      name: serverTaskNames.mail,
      path: `${settings}#mail`,
      isDone: trials(services).get("mail")?.digest === mailDigest(services),
    },
    { name: serverTaskNames.publisher, path: `${staffPaths.people}#add`, isDone: publishers.length > 1 },
    { name: serverTaskNames.retention, path: `${settings}#retention`, isDone: desk.retention !== undefined },
  ];
}
