/** One change to the server. It is planned only if it is needed. */
export interface SetupStep {
  /** What it changes, for the list that is shown first. */
  says: string;
  run(): Promise<void>;
  /** Called when this step or a later one fails. Steps that cannot disturb a running site have none. */
  undo?(): Promise<void>;
}

const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export async function runSteps(steps: SetupStep[]): Promise<void> {
  const begun: SetupStep[] = [];
  try {
    for (const step of steps) {
      console.log(`[${begun.unshift(step)}/${steps.length}] ${step.says}`);
      await step.run();
    }
  } catch (error) {
    const failures: string[] = [];
    for (const step of begun)
      await step.undo?.().catch((failure: unknown) => failures.push(messageOf(failure)));
    const outcome =
      failures.length > 0
        ? `Setup has stopped, and could not put everything back:\n${failures.join("\n")}`
        : "Setup has stopped. Whatever was running before still runs as it did, and it is safe to run setup again.";
    throw new Error(`\n${messageOf(error)}\n\n${outcome}`);
  }
}
