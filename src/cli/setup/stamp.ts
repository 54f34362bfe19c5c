import { join } from "node:path";
import { digestOf, type PlannedFile } from "./files.ts";
import type { ServerPaths } from "./paths.ts";

/**
 * Written once a service has taken up its files. The files alone cannot say so: somebody may have edited one since,
 * or setup may have been stopped before the restart.
 */
export const stampFor = ({ stamps }: ServerPaths, service: string, files: PlannedFile[]): PlannedFile => ({
  path: join(stamps, service),
  text: digestOf(files.map(({ text }) => text)),
  mode: 0o600,
});
