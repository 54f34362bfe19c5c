import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  renameSync,
  rmSync,
  symlinkSync,
} from "node:fs";
import { open } from "node:fs/promises";
import { basename, dirname, join, relative, resolve } from "node:path";
import { inParallel } from "../../core/helpers/in-parallel.ts";
import { linkOrCopy } from "../output/output-folder.ts";
import { liesWithin, realPath } from "../real-path.ts";
import { holdLock } from "./lock.ts";

const buildsBeside = (path: string): string => join(dirname(path), `.${basename(path)}-builds`);

const isLink = (path: string): boolean =>
  lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;

/** A link that somebody else has made stays, and the folder that it leads to is replaced. */
function followOthersLink(out: string): string {
  const path = join(realPath(dirname(out)), basename(out));
  if (!isLink(path) || !existsSync(path) || liesWithin(path, buildsBeside(path))) return path;
  return followOthersLink(resolve(dirname(path), readlinkSync(path)));
}

/** A power cut just after the swap must not leave empty pages. */
async function syncTree(folder: string): Promise<void> {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isSymbolicLink())
    .map(({ parentPath, name }) => join(parentPath, name));
  await inParallel([folder, ...entries], async (path) => {
    const file = await open(path, "r");
    await file.sync().finally(() => file.close());
  });
}

/**
 * The folder that visitors are served from. It is a link to one build in a hidden folder beside it, and a single
 * rename replaces that link. So no reader and no kill can meet half of a build.
 */
export class LiveFolder {
  readonly path: string;
  readonly #builds: string;
  /** The link to a finished build, until it is swapped in. */
  readonly #nextLink: string;

  /** Waits for any other process that is publishing there. */
  constructor(out: string) {
    this.path = followOthersLink(resolve(out));
    this.#builds = buildsBeside(this.path);
    this.#nextLink = join(this.#builds, "next");
    mkdirSync(this.#builds, { recursive: true });
    holdLock(join(this.#builds, "lock"));
    // Only the first swap has two steps, and a kill can come between them.
    if (!existsSync(this.path) && isLink(this.#nextLink)) renameSync(this.#nextLink, this.path);
    this.#deleteOtherBuilds();
  }

  /** Has `build` bring a copy of the live site up to date, and swaps that in. */
  async replace(build: (folder: string) => Promise<void>): Promise<void> {
    const next = join(this.#builds, `build-${crypto.randomUUID().slice(0, 8)}`);
    try {
      this.#copyLiveSite(next);
      await build(next);
      await syncTree(next);
      symlinkSync(relative(dirname(this.path), next), this.#nextLink);
      if (existsSync(this.path) && !isLink(this.path)) renameSync(this.path, `${next}-before`);
      renameSync(this.#nextLink, this.path);
    } catch (error) {
      // Inquiries may need the room.
      if (existsSync(this.path) || !isLink(this.#nextLink)) this.#deleteOtherBuilds();
      throw error;
    }
  }

  /** A build never writes into a file that exists, so the copy can share them with the live site. */
  #copyLiveSite(next: string): void {
    if (!existsSync(this.path)) return;
    function copiesItself(from: string, to: string): boolean {
      const isFile = lstatSync(from).isFile();
      if (isFile) linkOrCopy(from, to);
      return !isFile;
    }
    cpSync(realPath(this.path), next, { recursive: true, verbatimSymlinks: true, filter: copiesItself });
  }

  /** The build before the live one goes only now, since a download may have been about to start from it. */
  #deleteOtherBuilds(): void {
    const kept = ["lock", basename(realPath(this.path))];
    for (const name of readdirSync(this.#builds).filter((each) => !kept.includes(each)))
      rmSync(join(this.#builds, name), { recursive: true, force: true });
  }
}
