import { renameSync } from "node:fs";
import { isRecord } from "../../model/content/json.ts";

const pausesMs = [10, 20, 50, 100, 200, 400, 800, 1600];

/** On Windows, a virus scanner or a server that has a file open makes a rename fail for a moment. */
export function renameWithRetry(from: string, to: string, rename = renameSync): void {
  for (const pause of pausesMs) {
    try {
      return rename(from, to);
    } catch (error) {
      if (!isRecord(error) || !["EPERM", "EBUSY", "EACCES"].includes(String(error.code))) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  rename(from, to);
}
