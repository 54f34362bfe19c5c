import { type Remote, wrap } from "comlink";
import { changesBetween, type Files } from "../../core/edit/files.ts";
import { setup } from "../setup.ts";
import type { Core } from "../worker/entry.ts";

/** A worker with the core in it, which is only ever sent the files that have changed. */
export class CoreWorker {
  #worker: Worker | undefined;
  #core: Promise<Remote<Core>> | undefined;
  #files: Files = new Map();

  /** Starts the worker on first use. */
  start(): Promise<Remote<Core>> {
    this.#worker ??= new Worker(setup.addresses.worker, { type: "module" });
    return (this.#core ??= new (wrap<typeof Core>(this.#worker))(setup));
  }

  async syncFiles(files: Files): Promise<Remote<Core>> {
    const [changes, core] = [changesBetween(this.#files, files), this.start()];
    this.#files = files;
    await (await core).update(changes);
    return core;
  }

  close(): void {
    this.#worker?.terminate();
  }
}

/** Runs a job once at a time. However often it is called meanwhile, it then runs once more. */
export function oneAtATime(job: () => Promise<void>): () => void {
  let [isRunning, isWanted] = [false, false];
  async function run(): Promise<void> {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    while (isWanted) {
      isWanted = false;
      await job().catch(reportError);
    }
    isRunning = false;
  }
  return () => void run();
}
