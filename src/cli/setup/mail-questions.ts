import { isEmailAddress } from "../../model/inquiry/protocol.ts";
import { decodeAddress } from "../../model/site/routes.ts";
import type { AskQuestion } from "./asker.ts";
import type { Environment } from "./machine.ts";
import { emailFault, faultInEach, listedIn } from "./site-questions.ts";

interface MailLogin {
  host: string;
  port: string;
  user: string;
  password: string;
}

const loginIn = ({ hostname, port, protocol, username, password }: URL): MailLogin => ({
  host: hostname,
  port: port || (protocol === "smtps:" ? "465" : "587"),
  user: decodeAddress(username),
  password: decodeAddress(password),
});

/** What the questions do not cover, such as options in the query, stays while the host does. */
function smtpUrlOf({ host, port, user, password }: MailLogin, earlier: URL | undefined): string {
  const kept = earlier?.hostname === host ? earlier : undefined;
  const usualScheme = port === "465" ? "smtps:" : "smtp:";
  const scheme = kept && loginIn(kept).port === port ? kept.protocol : usualScheme;
  const login = [user, password].filter(Boolean).map(encodeURIComponent).join(":");
  return `${scheme}//${login && `${login}@`}${host}:${port}${kept?.search ?? ""}`;
}

async function askLogin(
  ask: AskQuestion,
  host: string,
  before: MailLogin | undefined,
  hasOAuth: boolean,
): Promise<MailLogin> {
  const sameServer = before?.host === host ? before : undefined;
  const port = await ask({
    flag: "mail-port",
    message: "Its port",
    suggested: sameServer?.port ?? "587",
    fault: (typed) =>
      /^[1-9]\d*$/.test(typed) && Number(typed) <= 65_535 ? undefined : "Give a number, such as 587 or 465.",
  });
  const user = await ask({
    flag: "mail-user",
    message: "The user to sign in as, if any. It is usually the mailbox's address",
    suggested: before?.user ?? "",
    isOptional: true,
  });
  if (!user || hasOAuth) return { host, port, user, password: "" };
  const password = await ask({
    flag: "mail-password-file",
    message: "That user's password",
    // A password is never sent to another server than the one that it was given for.
    suggested: sameServer?.user === user ? sameServer.password : undefined,
    isSecret: true,
  });
  return { host, port, user, password };
}

/** Asks how mail is sent, and gives that as settings. `owner` gets the inquiries of a new server. */
export async function askAboutMail(
  ask: AskQuestion,
  earlier: Environment,
  owner = "",
): Promise<Partial<Environment>> {
  const earlierUrl = URL.canParse(earlier.SMTP_URL ?? "") ? new URL(earlier.SMTP_URL ?? "") : undefined;
  const before = earlierUrl && loginIn(earlierUrl);
  const host = await ask({
    flag: "mail-host",
    message: "The mail server, such as smtp.gmail.com. With none, inquiries are only stored",
    suggested: before?.host ?? (earlier.SITE_URL ? "" : undefined),
    isOptional: true,
    fault: (typed) =>
      /^([\w.-]+|\[[\da-f:]+\])$/i.test(typed) ? undefined : "Give its name alone, such as smtp.example.com.",
  });
  if (!host) return { SMTP_URL: undefined };

  const login = await askLogin(ask, host, before, Boolean(earlier.SMTP_OAUTH_CLIENT_ID));
  const isUnchanged = JSON.stringify(login) === JSON.stringify(before);
  // Most servers let a user send only from their own address.
  const senderFollowsUser =
    login.user !== before?.user &&
    isEmailAddress(login.user) &&
    [undefined, before?.user].includes(earlier.INQUIRY_FROM);
  const sender = await ask({
    flag: "mail-from",
    message: "The address that mail is sent from, or nothing for the first recipient's",
    suggested: senderFollowsUser ? login.user : (earlier.INQUIRY_FROM ?? ""),
    isOptional: true,
    fault: emailFault,
  });
  const recipients = await ask({
    flag: "mail-to",
    message: "Who gets the inquiries, or nothing for the contact address on the site",
    suggested: earlier.INQUIRY_TO ?? (before ? "" : owner),
    isOptional: true,
    fault: faultInEach(emailFault),
  });
  return {
    SMTP_URL: isUnchanged ? earlier.SMTP_URL : smtpUrlOf(login, earlierUrl),
    INQUIRY_FROM: sender || undefined,
    INQUIRY_TO: recipients === earlier.INQUIRY_TO ? recipients : listedIn(recipients).join(",") || undefined,
  };
}
