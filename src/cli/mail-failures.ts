import { isRecord } from "../model/content/json.ts";

/** Whether the reader has written settings, or has answered setup's questions. */
export type AdviceTerms = "settings" | "answers";

/** The first that matches a failure's codes and the server's words explains it. */
const mailFailureAdvice: [pattern: RegExp, inSettings: string, inAnswers?: string][] = [
  [
    /ENOTFOUND|EAI_AGAIN|EDNS/,
    "No server has the name in SMTP_URL. Check its spelling.",
    "No mail server has that name. Check its spelling.",
  ],
  [
    /TokenError/,
    "The provider gave no OAuth token. Check the SMTP_OAUTH_ settings: a secret or a refresh token may have run out.",
  ],
  [
    /wrong version number|packet length too long/,
    "The server does not start with TLS on this port. Use smtps:// with port 465, and smtp:// with 587 or 25.",
    "The server does not start with TLS on this port. Try port 587.",
  ],
  [
    /certificate|altnames/i,
    "The server's certificate is not valid for its name. Use the name that your provider gives.",
  ],
  [
    /ETLS/,
    "The server offers no encryption, and a password is never sent without. Try port 587, or smtps:// with 465.",
    "The server offers no encryption, and a password is never sent without. Try port 587 or 465.",
  ],
  [
    /5\.7\.139|5\.7\.30\b/,
    "Microsoft 365 has turned this kind of login off. Use OAuth, and turn on Authenticated SMTP for the mailbox.",
  ],
  [/5\.7\.9\b/, "Google does not take the account's own password. Use an app password, or OAuth."],
  [
    /EAUTH.*XOAUTH2/,
    "The token was refused. See that the application may send for the mailbox in SMTP_URL.",
    "The token was refused. See that the application may send for that user's mailbox.",
  ],
  [
    /EAUTH/,
    "The login was refused. Check the user and password in SMTP_URL, and percent-encode both.",
    "The login was refused. Check the user and the password.",
  ],
  [
    /\b530\b/,
    "The server wants a login. Put the user and password in SMTP_URL.",
    "The server wants a login. Give a user and a password.",
  ],
  [/\b4[25]\d /, "The server asks for another try later, which `labsite serve` would do by itself."],
  [
    /MAIL FROM|SendAsDenied/,
    "The server does not let this login send from that address. Set INQUIRY_FROM to one that it may use.",
    "The server does not let this user send from that address. Send from the user's own.",
  ],
  [
    /RCPT TO/,
    "The server refuses a recipient. Check INQUIRY_TO, and that this machine may relay to it.",
    "The server refuses a recipient. Check who gets the inquiries, and whether the server wants a login.",
  ],
  [
    /EMESSAGE/,
    "The server refused the message itself. Most often it objects to INQUIRY_FROM.",
    "The server refused the message itself. Most often it objects to the address that it is sent from.",
  ],
  [
    /ECONNREFUSED/,
    "Nothing answers at that host and port. Check SMTP_URL.",
    "Nothing answers there. Check the mail server's name and port.",
  ],
  [
    /ETIMEDOUT|ECONNECTION|ESOCKET/,
    "The server did not answer. Check the port, and smtps:// for 465. Many hosts block port 25.",
    "The server did not answer. Check the port. Many hosting firms block 25 and 465, so try 587, or ask yours.",
  ],
];

/** What went wrong with a trial mail, which quotes no visitor, and what to do about it. */
export function explainMailFailure(error: unknown, terms: AdviceTerms): string {
  const { name, code, command, message = String(error) } = isRecord(error) ? error : {};
  const [, inSettings = "Check the mail server's name, port and login.", inAnswers = inSettings] =
    mailFailureAdvice.find(([pattern]) => pattern.test([name, code, command, message].join(" "))) ?? [];
  return `${terms === "settings" ? inSettings : inAnswers}\nThe answer was: ${String(message).replace(/\p{Cc}+/gu, " ")}`;
}
