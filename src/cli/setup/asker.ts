import { readFileSync } from "node:fs";
import { confirm, isCancel, password, text } from "@clack/prompts";
import { UsageError } from "../command.ts";

export interface SetupQuestion {
  /** The option that answers it. For a secret, it names a file. */
  flag: string;
  message: string;
  /** The earlier answer, or a default. With none, an answer must be given. */
  suggested?: string;
  /** Whether it may be empty, which an option says as "none". */
  isOptional?: boolean;
  isSecret?: boolean;
  /** Whether the suggestion is taken without asking, as it suits nearly everyone. */
  isSkipped?: boolean;
  /** What is wrong with an answer that is not empty. */
  fault?(answer: string): string | undefined;
}

export type AskQuestion = (question: SetupQuestion) => Promise<string>;

/** `missing` asks only what has no earlier answer and no default. */
export type Prompting = "all" | "missing" | "never";

function faultIn(answer: string, { isOptional, fault }: SetupQuestion): string | undefined {
  if (/\p{Cc}/u.test(answer)) return "Give one line of plain text.";
  if (answer) return fault?.(answer);
  return isOptional ? undefined : "This cannot be empty.";
}

function tidied(answer: string, { isSecret, isOptional }: SetupQuestion): string {
  if (isOptional && answer.trim() === "none") return "";
  return isSecret ? answer : answer.trim();
}

function secretIn(file: string, flag: string): string {
  try {
    return readFileSync(file === "-" ? 0 : file, "utf8").replace(/\r?\n$/, "");
  } catch {
    // The name is not shown, since it may be the secret itself, given by mistake.
    throw new UsageError(`--${flag} takes a file that holds the secret, and that file cannot be read.`);
  }
}

const cancelled = (): Error => new Error("Nothing was changed.");

async function prompt(question: SetupQuestion): Promise<string> {
  const { message, suggested = "", isSecret } = question;
  const meant = (typed = ""): string => tidied(isSecret ? typed || suggested : typed, question);
  const validate = (typed?: string): string | undefined => faultIn(meant(typed), question);
  const typed = isSecret
    ? await password({ message: suggested ? `${message} (Enter keeps the present one)` : message, validate })
    : await text({ message, initialValue: suggested, validate });
  if (isCancel(typed)) throw cancelled();
  return meant(typed);
}

/** Takes each answer from its option, or else from the terminal, or else from what is suggested. */
export function askerOf(
  flags: Record<string, string | boolean | undefined>,
  prompting: Prompting,
): AskQuestion {
  return async (question) => {
    const { flag, message, suggested, isSecret, isSkipped } = question;
    const given = flags[flag];
    if (typeof given === "string") {
      const answer = tidied(isSecret ? secretIn(given, flag) : given, question);
      const fault = faultIn(answer, question);
      if (fault) throw new UsageError(`--${flag}: ${fault}`);
      return answer;
    }
    const fault = suggested ? faultIn(suggested, question) : undefined;
    const isUsable = suggested !== undefined && !faultIn(suggested, question);
    if (isUsable && (prompting !== "all" || isSkipped)) return suggested;
    if (prompting !== "never") return prompt(question);
    throw new UsageError(`There is no terminal to ask in, so give --${flag}. ${fault ?? `${message}.`}`);
  };
}

export async function confirmChanges(prompting: Prompting): Promise<void> {
  if (prompting === "never")
    throw new UsageError("There is no terminal to ask in, so give --yes to go ahead.");
  if ((await confirm({ message: "Go ahead?", initialValue: false })) !== true) throw cancelled();
}
