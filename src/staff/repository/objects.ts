// Reads and writes the files, trees and commits of the mirror.
import { randomUUID } from "node:crypto";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { serverIdentity } from "../../build/git/own-repository.ts";
import { gitBytes } from "../../build/git/run-git.ts";
import type { Files } from "../../core/edit/files.ts";
import { isContentPath } from "../../core/read/file-source.ts";
import { contentFolder, type Listing, type NewProposal } from "../../model/api/staff.ts";
import { HttpError } from "../../server/http/http-error.ts";
import type { Person } from "../people/roles.ts";
import type { Mirror } from "./mirror.ts";

const folderPrefix = `${contentFolder}/`;

export const isObjectId = (value: unknown): value is string =>
  typeof value === "string" && /^[0-9a-f]{40,64}$/.test(value);

/** Git gives files such as .gitattributes a meaning of its own, under the names that Windows has for them too. */
export const mayBeProposed = (path: string): boolean =>
  isContentPath(path) && !/(^|\/)(\.git(?!keep$)|git~\d)/i.test(path.replace(/\p{Cf}/gu, ""));

export interface TreeChange {
  /** From the repository's root. */
  path: string;
  was?: string;
  now?: string;
  /** Its path inside the content, if it is a plain file there and no link. */
  contentPath?: string;
}

const idOrNone = (id = ""): string | undefined => (/^0*$/.test(id) ? undefined : id);

export async function changesOfTrees(mirror: Mirror, before: string, after: string): Promise<TreeChange[]> {
  const listed = await mirror.git(["diff-tree", "-r", "-z", "--no-renames", before, after]);
  return [...listed.matchAll(/:\d+ (\d+) (\w+) (\w+) \w\0([^\0]+)\0/g)].map(
    ([, mode = "", was, now, path = ""]) => {
      const inside = path.slice(folderPrefix.length);
      const isContent = path.startsWith(folderPrefix) && mayBeProposed(inside) && /^(100|000)/.test(mode);
      return { path, was: idOrNone(was), now: idOrNone(now), contentPath: isContent ? inside : undefined };
    },
  );
}

/** A link could stand for any file, so none is listed. */
export async function listContent(mirror: Mirror, tree: string): Promise<Listing> {
  const listed = await mirror.git(["ls-tree", "-r", "-z", "--long", tree, "--", folderPrefix]);
  return [...listed.matchAll(/(?<=^|\0)100\d+ blob (\w+) +(\d+)\t([^\0]+)/g)]
    .map(([, id = "", bytes, path = ""]): Listing[number] => [
      path.slice(folderPrefix.length),
      id,
      Number(bytes),
    ])
    .filter(([path]) => isContentPath(path));
}

/** Refuses an id that is not a file's. */
export async function sizesOfBlobs(mirror: Mirror, ids: string[]): Promise<number[]> {
  if (ids.length === 0) return [];
  const lines = await mirror.git(["cat-file", "--batch-check=%(objecttype) %(objectsize)"], {
    input: ids.join("\n"),
  });
  return lines.split("\n").map((line) => {
    if (!line.startsWith("blob "))
      throw new HttpError(404, "The server does not have one of the files. Try again.");
    return Number(line.slice("blob ".length));
  });
}

export async function readBlobs(mirror: Mirror, ids: string[]): Promise<Buffer[]> {
  const all = await gitBytes(mirror.path, ["cat-file", "--batch=%(objectsize)"], { input: ids.join("\n") });
  let end = -1;
  return ids.map(() => {
    const start = all.indexOf("\n", end + 1) + 1;
    const size = Number(all.toString("latin1", end + 1, start));
    return all.subarray(start, (end = start + size));
  });
}

export async function readContentFiles(mirror: Mirror, listing: Listing): Promise<Files> {
  const blobs = await readBlobs(
    mirror,
    listing.map(([, id]) => id),
  );
  return new Map(listing.map(([path], index) => [path, blobs[index] ?? new Uint8Array()]));
}

export const writeBlob = (mirror: Mirror, input: Uint8Array): Promise<string> =>
  mirror.git(["hash-object", "-w", "--stdin"], { input });

/** The tree of a commit, with some content files changed. Each becomes a plain file, whatever stood there. */
export async function treeWithChanges(
  mirror: Mirror,
  commit: string,
  changes: NewProposal["changes"],
): Promise<string> {
  // The name marks it as a leftover, should the server be killed.
  const env = { GIT_INDEX_FILE: join(mirror.path, `tmp_${randomUUID().replaceAll("-", "")}`) };
  const input = changes
    .map(
      ([path, id]) => `${id ? `100644 ${id}` : `0 ${"0".repeat(commit.length)}`}\t${folderPrefix}${path}\0`,
    )
    .join("");
  try {
    await mirror.git(["read-tree", commit], { env });
    await mirror.git(["update-index", "-z", "--index-info"], { env, input });
    return await mirror.git(["write-tree"], { env });
  } finally {
    await rm(env.GIT_INDEX_FILE, { force: true });
  }
}

export interface NewCommit {
  tree: string;
  parents: string[];
  message: string;
  /** By default, the server itself. */
  author?: Pick<Person, "name" | "email">;
}

export function writeCommit(mirror: Mirror, { tree, parents, message, author }: NewCommit): Promise<string> {
  const server = { name: serverIdentity["user.name"], email: serverIdentity["user.email"] };
  const { name, email } = author ?? server;
  return mirror.git(["commit-tree", "--no-gpg-sign", ...parents.flatMap((id) => ["-p", id]), tree], {
    input: `${message}\n`,
    env: {
      GIT_AUTHOR_NAME: name,
      GIT_AUTHOR_EMAIL: email,
      GIT_COMMITTER_NAME: server.name,
      GIT_COMMITTER_EMAIL: server.email,
    },
  });
}
