// How `serve` finds its repository, and publishes from it.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { prepareMirror } from "../../build/git/mirror.ts";
import { createRepository, ownRepositoryIn, remoteOf } from "../../build/git/own-repository.ts";
import { log } from "../../server/log.ts";
import type { PublishOnce } from "../../server/publishing/publisher.ts";
import type { Folders } from "../../server/server.ts";
import { runSubcommand } from "./subcommand.ts";

/** The address of the server's own repository, or of the remote that it was given. The first start makes it. */
export async function ownRepositoryAddress(content: string, data: string): Promise<string> {
  const own = ownRepositoryIn(data);
  if (!existsSync(own)) {
    // The folder is read this once, so a mistake that got in could not be mended there.
    const { status, stdout, stderr } = await runSubcommand(["check", `--content=${content}`]);
    if (status !== 0) throw new Error(`${stdout}${stderr}The server was not started.`);
    await createRepository(own, { content, blocks: join(content, "..", "blocks") });
  }
  // A kill in the middle of a push to it leaves locks that would stop every later one.
  await prepareMirror(own);
  const remote = await remoteOf(own);
  console.log(
    `The content is kept in ${remote ? `the remote of ${own}` : own}. '${content}' is not read again.`,
  );
  return remote ?? own;
}

export function publishBySubcommand(
  address: string,
  branch: string | undefined,
  folders: Folders,
): PublishOnce {
  const args = [`--out=${folders.site}`, `--data=${folders.data}`, ...(branch ? [`--branch=${branch}`] : [])];
  return async (signal) => {
    const env = { REPOSITORY_URL: address };
    const { status, stdout, stderr } = await runSubcommand(["publish", ...args], { env, signal });
    if (stdout) log(stdout.trim());
    if (status === 0) return undefined;
    return (
      (status && stderr.trim()) ||
      "The build was stopped before it ended.\nThe server may be short of memory."
    );
  };
}
