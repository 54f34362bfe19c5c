// The repository that a server keeps for a site with no Git host.
import { existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { folderSource } from "../folder-source.ts";
import type { Remote } from "./remote.ts";
import { findCommit, runGit } from "./run-git.ts";

export const ownRepositoryIn = (data: string): string => resolve(data, "repository.git");

export const serverIdentity = { "user.name": "labsite", "user.email": "labsite@localhost" };

async function treeOf(repository: string, folder: string): Promise<string> {
  const env = { GIT_WORK_TREE: resolve(folder), GIT_INDEX_FILE: join(repository, "index") };
  const input = folderSource(folder)
    .list()
    .map(({ path }) => `${path}\0`)
    .join("");
  await runGit(repository, ["update-index", "--add", "-z", "--stdin"], { env, input, cwd: folder });
  return runGit(repository, ["write-tree"], { env }).finally(() => rm(env.GIT_INDEX_FILE, { force: true }));
}

/** Makes a repository whose one commit holds some folders, by the names that they get in it. */
export async function createRepository(repository: string, folders: Record<string, string>): Promise<void> {
  const draft = `${repository}.new`;
  await rm(draft, { recursive: true, force: true });
  await mkdir(draft, { recursive: true, mode: 0o700 });
  await runGit(draft, ["init", "--quiet", "--bare", "--initial-branch=main", "--template="]);
  let input = "";
  for (const [name, folder] of Object.entries(folders))
    if (existsSync(folder)) input += `040000 tree ${await treeOf(draft, folder)}\t${name}\n`;
  const tree = await runGit(draft, ["mktree"], { input });
  const commit = await runGit(draft, ["commit-tree", "-m", "Start the site", tree], {
    config: serverIdentity,
  });
  await runGit(draft, ["update-ref", "refs/heads/main", commit]);
  await rename(draft, repository);
}

const readConfig = (repository: string, key: string): Promise<string | undefined> =>
  runGit(repository, ["config", "--local", "--get", key]).catch(() => undefined);

/** The address of the remote that it has been given, if any. */
export const remoteOf = (repository: string): Promise<string | undefined> =>
  readConfig(repository, "remote.origin.url");

/**
 * Takes its history and its proposals to a remote, once. Says whether the remote has them, which it cannot
 * if its branch holds a history of its own.
 */
export async function handOver(repository: string, remote: Remote, name?: string): Promise<boolean> {
  if (await readConfig(repository, "labsite.handedOver")) return true;
  const { branch, commit } = await remote.findBranch(repository, name);
  if (commit) await remote.run(repository, ["fetch", "--quiet", "--no-tags"], [`refs/heads/${branch}`]);
  const own = await findCommit(repository, "main");
  const shared = commit && (await runGit(repository, ["merge-base", "main", commit]).catch(() => ""));
  if (commit && shared !== commit && shared !== own) return false;
  const refs = [`main:refs/heads/${branch}`, "refs/heads/edit/*:refs/heads/edit/*"];
  if (shared !== own) await remote.run(repository, ["push", "--quiet", "--atomic"], refs);
  await runGit(repository, ["config", "remote.origin.url", remote.url]);
  await runGit(repository, ["config", "labsite.handedOver", "true"]);
  return true;
}
