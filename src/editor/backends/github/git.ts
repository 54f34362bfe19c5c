// Git's own objects, through GitHub's API.
import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import { blobId } from "../../../core/read/blob-id.ts";
import { isContentPath } from "../../../core/read/file-source.ts";
import { inParallel } from "../../../core/helpers/in-parallel.ts";
import { hasForeignBytes } from "../../../core/read/decode.ts";
import { isText } from "../../../core/read/inventory.ts";
import { type FileChanges, type Files, textOf } from "../../../core/edit/files.ts";
import { megabytes } from "../../../core/problems/phrasing.ts";
import { showDelayNote } from "../../state/transfer.ts";
import { findKeptBlob, keepBlob } from "../kept-blobs.ts";
import { showSending } from "../transport.ts";
import type { Api } from "./api.ts";
import { Refusal } from "./refusals.ts";

interface TreeEntry {
  path: string;
  mode: string;
  type: string;
  sha: string;
}

export interface Commit {
  id: string;
  tree: string;
  /** Every file of the repository, by its path. */
  entries: Map<string, TreeEntry>;
  /** The files of the content folder. */
  files: Files;
  /** The version of all else, by its path. Links and submodules count, wherever they stand. */
  others: Map<string, string>;
}

/** GitHub's API has been seen to refuse a file of about 40 MiB, and only once all of it has arrived. */
export const largestBlobBytes = 35_000_000;

const inAddress = (branch: string): string => branch.split("/").map(encodeURIComponent).join("/");

export class Git {
  readonly #api: Api;
  readonly #folder: string;
  readonly #blobs = new Map<string, Uint8Array>();
  readonly #commits = new Map<string, Commit>();
  #onProgress: ((done: number, total: number) => void) | undefined;

  constructor(api: Api, folder: string) {
    this.#api = api;
    this.#folder = `${folder}/`;
  }

  whileReading(onProgress: (done: number, total: number) => void): void {
    this.#onProgress = onProgress;
  }

  #isContent(path: string): boolean {
    return path.startsWith(this.#folder) && isContentPath(path.slice(this.#folder.length));
  }

  /** The id of a branch's latest commit, or undefined if there is no such branch. */
  async headOf(branch: string): Promise<string | undefined> {
    const refs = await this.#api.call<{ ref: string; object: { sha: string } }[]>(
      "GET",
      `/git/matching-refs/heads/${inAddress(branch)}`,
    );
    return refs.find(({ ref }) => ref === `refs/heads/${branch}`)?.object.sha;
  }

  /** The latest commit that both have. The answer's list of files is of no use, since it stops at 300. */
  async mergeBaseOf(base: string, head: string): Promise<string> {
    type Comparison = { merge_base_commit: { sha: string } };
    return (await this.#api.call<Comparison>("GET", `/compare/${base}...${head}`)).merge_base_commit.sha;
  }

  async blob(id: string): Promise<Uint8Array> {
    const known = this.#blobs.get(id);
    if (known) return known;
    let bytes = await findKeptBlob(id);
    if (!bytes) {
      const { content } = await this.#api.call<{ content: string }>("GET", `/git/blobs/${id}`);
      bytes = fromBase64(content.replaceAll("\n", ""));
      keepBlob(id, bytes);
    }
    this.#blobs.set(id, bytes);
    return bytes;
  }

  async commit(id: string): Promise<Commit> {
    const known = this.#commits.get(id);
    if (known) return known;
    const { tree } = await this.#api.call<{ tree: { sha: string } }>("GET", `/git/commits/${id}`);
    const listing = await this.#api.call<{ tree: TreeEntry[]; truncated: boolean }>(
      "GET",
      `/git/trees/${tree.sha}?recursive=1`,
    );
    if (listing.truncated) throw new Refusal(0, "The repository has more files than GitHub lists at once.");
    // A link could stand for any file, so it is never followed.
    const entries = listing.tree.filter(({ mode }) => mode.startsWith("100"));
    const content = entries.filter(({ path }) => this.#isContent(path));
    const contentPaths = new Set(content.map(({ path }) => path));
    const others = listing.tree.filter(({ path, type }) => type !== "tree" && !contentPaths.has(path));
    const files = new Map<string, Uint8Array>();
    await inParallel(content, async ({ path, sha }) => {
      files.set(path.slice(this.#folder.length), await this.blob(sha));
      this.#onProgress?.(files.size, content.length);
    });
    const commit = {
      id,
      tree: tree.sha,
      entries: new Map(entries.map((entry) => [entry.path, entry])),
      files,
      others: new Map(others.map(({ path, mode, sha }) => [path, `${mode} ${sha}`])),
    };
    this.#commits.set(id, commit);
    return commit;
  }

  /** GitHub limits the requests that create something, so plain texts go along with the tree. */
  async treeWith(base: Commit, changes: FileChanges): Promise<string> {
    await this.#refuseTooLarge(changes);
    const tree: object[] = [];
    for (const [name, bytes] of changes) {
      const path = this.#folder + name;
      const entry = { path, type: "blob", mode: base.entries.get(path)?.mode ?? "100644" };
      if (!bytes) tree.push({ ...entry, sha: null });
      else if (isText(name) && bytes[0] !== undefined && bytes[0] < 0x80 && !hasForeignBytes(bytes))
        tree.push({ ...entry, content: textOf(bytes) });
      else tree.push({ ...entry, sha: await this.#upload(name, bytes) });
      if (bytes) this.#blobs.set(await blobId(bytes), bytes);
    }
    if (tree.length === 0) return base.tree;
    return (await this.#api.call<{ sha: string }>("POST", "/git/trees", { base_tree: base.tree, tree })).sha;
  }

  /** An upload is refused when it is chosen. This finds one that was kept from before, ahead of any sending. */
  async #refuseTooLarge(changes: FileChanges): Promise<void> {
    for (const [name, bytes] of changes)
      if (bytes && bytes.length > largestBlobBytes && !this.#blobs.has(await blobId(bytes)))
        throw new Error(
          `${name} has ${megabytes(bytes.length)}, and the limit is ${megabytes(largestBlobBytes)}. Use a smaller file.`,
        );
  }

  async #upload(name: string, bytes: Uint8Array): Promise<string> {
    const id = await blobId(bytes);
    // A blob that GitHub already has is not sent again, as after a rename or a lost connection.
    if (this.#blobs.has(id)) return id;
    await this.#api
      .call("POST", "/git/blobs", { content: toBase64(bytes), encoding: "base64" }, showSending(name))
      .finally(() => showDelayNote(""));
    return id;
  }

  /** Makes a commit, and puts it on a branch, which is new unless it has a `head`. Nothing is ever forced. */
  async push(
    branch: string,
    head: string | undefined,
    commit: { message: string; tree: string; parents: string[] },
  ): Promise<string> {
    const { sha } = await this.#api.call<{ sha: string }>("POST", "/git/commits", commit);
    if (head) await this.#api.call("PATCH", `/git/refs/heads/${inAddress(branch)}`, { sha, force: false });
    else await this.#api.call("POST", "/git/refs", { ref: `refs/heads/${branch}`, sha });
    return sha;
  }
}
