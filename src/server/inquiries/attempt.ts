import type { Transporter } from "nodemailer";
import { isList, isRecord } from "../../model/content/json.ts";
import { errorCode } from "../log.ts";
import { domainOf } from "./message.ts";

export interface Failure {
  /**
   * "outage": no message would get through. The others concern this message alone:
   * "deferred" until later, "refused" for good, or "hung-up" on by a server that otherwise answers.
   */
  kind: "outage" | "deferred" | "refused" | "hung-up";
  error: unknown;
}

export interface Attempt {
  accepted: string[];
  /** Missing when every recipient has it. One that is worth another try wins over a refusal. */
  failure?: Failure;
}

const classifyReply = (error: unknown): Failure => ({
  kind: isRecord(error) && Number(error.responseCode) >= 500 ? "refused" : "deferred",
  error,
});

function classifyRejections(errors: unknown[]): Failure | undefined {
  const failures = errors.map(classifyReply);
  return failures.find(({ kind }) => kind === "deferred") ?? failures[0];
}

async function classifyFailure(error: unknown, transport: Transporter): Promise<Failure | undefined> {
  if (isRecord(error) && isList(error.rejectedErrors) && error.rejectedErrors.length > 0)
    return classifyRejections(error.rejectedErrors);
  const code = String(errorCode(error));
  // With no answer to show, it is nodemailer that finds the message larger than the server takes.
  if (code === "EMESSAGE")
    return isRecord(error) && error.responseCode ? classifyReply(error) : { kind: "refused", error };
  const isCutOff = ["ECONNECTION", "ESOCKET", "ETIMEDOUT", "ESTREAM"].includes(code);
  const answersOthers = isCutOff && (await transport.verify().catch(() => false));
  return { kind: answersOthers ? "hung-up" : "outage", error };
}

/** Offers a message to the mail server once, and says what came of it. */
export async function attemptDelivery(
  transport: Transporter,
  raw: Buffer,
  from: string,
  to: string[],
): Promise<Attempt> {
  try {
    const { rejected = [], rejectedErrors = [] } = await transport.sendMail({ envelope: { from, to }, raw });
    // nodemailer names them as it sent them, with the domain in ASCII.
    const isRejected = (address: string): boolean =>
      rejected.includes(address.replace(/[^@]*$/, domainOf(address)));
    return {
      accepted: to.filter((address) => !isRejected(address)),
      failure: classifyRejections(rejectedErrors),
    };
  } catch (error) {
    return { accepted: [], failure: await classifyFailure(error, transport) };
  }
}
