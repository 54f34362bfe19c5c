import { parseArgs, type ParseArgsConfig } from "node:util";

/** What each module in commands/ exports. */
export interface Command {
  help: string;
  /** Resolves to the exit status. A server resolves once it listens, and keeps the process alive. */
  run(args: string[]): Promise<number>;
}

/** A wrong call, which ends with exit status 2. */
export class UsageError extends Error {}

type OptionsConfig = NonNullable<ParseArgsConfig["options"]>;
type Parsed<Options extends OptionsConfig> = ReturnType<
  typeof parseArgs<{ args: string[]; options: Options; allowPositionals: true }>
>;

export function parseCall<const Options extends OptionsConfig>(
  args: string[],
  options: Options,
  positionalCount = 0,
): Parsed<Options> {
  let parsed: Parsed<Options>;
  try {
    parsed = parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    // Node goes on to explain positional arguments, which would only mislead here.
    throw new UsageError(`${error instanceof Error ? error.message.split(/\.\s|\.$/)[0] : String(error)}.`);
  }
  const extra = parsed.positionals[positionalCount];
  if (extra !== undefined) throw new UsageError(`Unexpected argument '${extra}'.`);
  const [empty] = Object.entries(parsed.values).find(([, value]) => value === "") ?? [];
  if (empty) throw new UsageError(`--${empty} needs a value.`);
  return parsed;
}

export function choiceOf<const Choice extends string>(
  flag: string,
  value: string,
  choices: Choice[],
): Choice {
  const choice = choices.find((each) => each === value);
  if (!choice) throw new UsageError(`--${flag} takes one of ${choices.join(", ")}, not '${value}'.`);
  return choice;
}

export function portOf(value: string, option = "port"): number {
  if (!/^\d{1,5}$/.test(value) || Number(value) > 65_535)
    throw new UsageError(`--${option} takes a number from 0 to 65535, not '${value}'.`);
  return Number(value);
}
