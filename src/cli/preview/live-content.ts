import type { Report } from "../../model/api/preview.ts";
import type { FileSource } from "../../core/read/file-source.ts";
import { loadSite } from "../../core/load-site.ts";
import type { LoadedSite } from "../../core/site/loaded-site.ts";
import { problemsText, problemText } from "../../core/problems/problem-text.ts";
import type { Problem } from "../../core/problems/problems.ts";
import { setupFor, type SiteSetup } from "../site-setup.ts";
import { exampleDrawing } from "../../build/package-files.ts";
import { withExamples } from "../../core/schema/examples.ts";
import { cachingFolderSource } from "./caching-folder-source.ts";

export interface Snapshot {
  site: LoadedSite;
  source: FileSource;
  setup: SiteSetup;
}

/** With no API, news comes from the content, and the form offers an e-mail instead of claiming to have sent one. */
const previewSettings = { API_BASE: "none", BASE_PATH: "/" };

function reportOf(problems: Problem[]): Report {
  const texts = (severity: Problem["severity"]): string[] =>
    problems.filter((problem) => problem.severity === severity).map(problemText);
  return { errors: texts("error"), warnings: texts("warning") };
}

/** A content folder that is being edited: what the check says now, and the last site that had no error. */
export class LiveContent {
  readonly folder: string;
  edition = 0;
  report: Report = { errors: [], warnings: [] };
  /** The report as `check` prints it. */
  summary = "";
  current: Snapshot | undefined;
  /** The site with the gallery's page added. It is loaded only when someone looks at it. */
  gallery: Snapshot | undefined;
  readonly #openFolder: () => FileSource;
  readonly #listeners: (() => void)[] = [];
  #queue = Promise.resolve();
  #isQueued = false;
  #galleryLoad: Promise<void> | undefined;

  constructor(folder: string) {
    this.#openFolder = cachingFolderSource(folder);
    this.folder = folder;
  }

  onLoad(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /** One load runs at a time, and all the changes made meanwhile share the next. */
  reload(): Promise<void> {
    if (this.#isQueued) return this.#queue;
    this.#isQueued = true;
    return (this.#queue = this.#queue.then(async () => {
      this.#isQueued = false;
      await this.#load();
      for (const listener of this.#listeners) listener();
    }));
  }

  async loadGallery(): Promise<void> {
    if (!this.current) return;
    const { setup } = this.current;
    const source = withExamples(this.current.source, setup.definitions, exampleDrawing());
    this.#galleryLoad ??= loadSite(source, setup).then(
      ({ everything: site, problems }) => {
        if (site) this.gallery = { site, source, setup };
        // If the content has no errors by itself, these come from the examples.
        else if (this.report.errors.length === 0) this.report = reportOf(problems);
      },
      // The content's own load reports this.
      () => undefined,
    );
    await this.#galleryLoad;
  }

  async #load(): Promise<void> {
    try {
      const source = this.#openFolder();
      const setup = { ...(await setupFor(this.folder)), settings: { ...process.env, ...previewSettings } };
      const { everything: site, problems } = await loadSite(source, setup);
      [this.report, this.summary] = [reportOf(problems), problemsText(problems)];
      if (site) this.current = { site, source, setup };
    } catch (error) {
      // A setting is wrong, or the folder or a file went while it was being read.
      this.summary = error instanceof Error ? error.message : String(error);
      this.report = { errors: [this.summary], warnings: [] };
    }
    this.edition++;
    this.#galleryLoad = undefined;
  }
}
