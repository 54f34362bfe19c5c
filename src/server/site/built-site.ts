import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import english from "../../../wording/en.json" with { type: "json" };
import { isRecord, tryParseJson } from "../../model/content/json.ts";
import { type KeptFiles, keptFilesIn, keptRecordAddress } from "../../model/site/kept-files.ts";
import type { SiteManifest } from "../../model/site/manifest.ts";
import { paths } from "../../model/site/routes.ts";
import { HttpError } from "../http/http-error.ts";
import { log } from "../log.ts";

export interface SiteFile {
  /** Where the file really is, after links. */
  path: string;
  size: number;
  modifiedAt: number;
}

interface Build {
  root: string;
  manifest: SiteManifest;
  kept: KeptFiles;
}

const rebuildRetry = { attempts: 300, pauseMs: 10 };

/** Dot files and `..`, in the spelling of any system. */
const hiddenSegment = /[/\\]\.(?!well-known\/)/;

/** A manifest from another release may lack wording that the server needs to take an inquiry. */
function isManifest(value: unknown): value is SiteManifest {
  if (!isRecord(value) || value.format !== 1) return false;
  const { contact, inquiry } = value;
  return (
    isRecord(contact) && isRecord(inquiry) && Object.keys(english.inquiry).every((key) => key in inquiry)
  );
}

/**
 * The folder that `build` wrote. A rebuild may replace it at any moment, so no file is cached.
 * Reads are synchronous: they come from the system's cache, and must not queue behind inquiries being synced.
 */
export class BuiltSite {
  readonly #folder: string;
  #version: string | undefined;
  #build: Build;

  constructor(folder: string) {
    this.#folder = folder;
    this.#version = this.#versionOnDisk();
    if (!this.#version)
      throw new Error(
        `There is no built site in '${folder}'. Run \`labsite build\`, or name one with --site.`,
      );
    this.#build = this.#load();
  }

  static tryToOpen(folder: string): BuiltSite | undefined {
    try {
      return new BuiltSite(folder);
    } catch {
      return undefined;
    }
  }

  get isPresent(): boolean {
    return this.#refresh() !== undefined;
  }

  /** The newest usable manifest, so that inquiries are taken even while the folder is away. */
  get manifest(): SiteManifest {
    this.#refresh();
    return this.#build.manifest;
  }

  /** Runs `read` against one whole build, since a page works only with its own build's policy. */
  async withStableBuild<Result>(read: (manifest: SiteManifest) => Result): Promise<Result> {
    for (let attempt = 0; attempt < rebuildRetry.attempts; attempt++) {
      const version = this.#refresh();
      try {
        const result = read(this.#build.manifest);
        if (version && version === this.#versionOnDisk()) return result;
      } catch (error) {
        if (version && version === this.#versionOnDisk()) throw error;
      }
      await sleep(rebuildRetry.pauseMs);
    }
    throw new HttpError(503, "The site is being replaced. Try again in a moment.");
  }

  /** Finds a public file by its decoded path from the site's root. */
  find(sitePath: string): SiteFile | undefined {
    const { root, kept } = this.#build;
    // A withdrawn picture goes on time, also where no later build deletes it.
    const isOverdue = (kept.get(posix.normalize(sitePath)) ?? Infinity) <= Date.now();
    if (hiddenSegment.test(sitePath) || isOverdue) return undefined;
    try {
      const wanted = join(root, sitePath);
      const stats = statSync(wanted, { throwIfNoEntry: false });
      if (!stats?.isFile()) return undefined;
      const path = realpathSync.native(wanted);
      const isPublic = path.startsWith(root + sep) && !path.startsWith(join(root, paths.manifest));
      return isPublic ? { path, size: stats.size, modifiedAt: stats.mtimeMs } : undefined;
    } catch {
      // No file can have this name: it is too long, holds a NUL, or takes a file for a folder.
      return undefined;
    }
  }

  #versionOnDisk(): string | undefined {
    try {
      const { ino, ctimeMs, size } = statSync(join(this.#folder, paths.manifest));
      return `${ino}-${ctimeMs}-${size}`;
    } catch {
      return undefined;
    }
  }

  #refresh(): string | undefined {
    const version = this.#versionOnDisk();
    if (!version || version === this.#version) return version;
    this.#version = version;
    try {
      this.#build = this.#load();
    } catch {
      log("The new labsite.json is unusable, so the previous one stays in force.");
    }
    return version;
  }

  #load(): Build {
    const root = realpathSync.native(this.#folder);
    const file = join(root, paths.manifest);
    const manifest = tryParseJson(readFileSync(file, "utf8"));
    const record = join(root, keptRecordAddress);
    const kept = keptFilesIn(existsSync(record) ? readFileSync(record, "utf8") : "");
    if (isManifest(manifest)) return { root, manifest, kept };
    throw new Error(`'${file}' is damaged, or comes from another release. Run \`labsite build\` again.`);
  }
}
