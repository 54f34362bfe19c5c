import { appendFile, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { failureCodes, log } from "../log.ts";
import type { PublishingFailure } from "./publisher.ts";

/** A host that is away for a moment, or a mistake that is soon mended, is not worth a mail. */
const triesBeforeMail = 5;

const letterAbout = ({ text }: PublishingFailure): string =>
  `Changes to the website are not reaching visitors.\n\n${text}\n\n` +
  "The server keeps trying, and publishes by itself once the cause is gone. It will not write again about this.\n";

/** Gives a function that is told the outcome of each try, and mails each cause of a lasting failure once. */
export function alertOwner(
  data: string,
  send: (subject: string, text: string) => Promise<void>,
): (failure: PublishingFailure | undefined) => void {
  // The file outlasts a restart, and the list in memory a full disk.
  const file = join(data, "publishing", "mailed.txt");
  let mailed = readFile(file, "utf8").then(
    (text) => text.split("\n"),
    (): string[] => [],
  );
  let isSending = false;

  async function follow(causes: string[], failure: PublishingFailure | undefined): Promise<string[]> {
    if (!failure) {
      if (causes.length > 0) await rm(file, { force: true }).catch(() => undefined);
      return [];
    }
    if (failure.tries < triesBeforeMail || causes.includes(failure.cause)) return causes;
    isSending = true;
    try {
      await send("The website is not being updated", letterAbout(failure));
    } catch (error) {
      log(`The owner could not be told that publishing is behind: ${failureCodes(error)}`);
      return causes;
    } finally {
      isSending = false;
    }
    await appendFile(file, `${failure.cause}\n`).catch(() => undefined);
    return [...causes, failure.cause];
  }

  return (failure) => {
    // Behind a slow mail server, old failures would otherwise pile up.
    if (!failure || !isSending) mailed = mailed.then((causes) => follow(causes, failure));
  };
}
