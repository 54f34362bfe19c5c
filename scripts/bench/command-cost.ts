import { execFileSync, spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { environmentWith } from "../../tests/support/serve.ts";

export interface Cost {
  seconds: number;
  megabytes: number;
  /** What `dist` takes on the disk. */
  outputMegabytes: number;
  printed: string;
}

/** Loaded into the command, it reports on a stream of its own. */
const reporter = `data:text/javascript,import { writeSync } from "node:fs";
  process.on("exit", () => writeSync(3, String(process.resourceUsage().maxRSS)));`;

/** Runs a checkout's command on the site in `root`, with no earlier output. */
export function costOf(
  checkout: string,
  command: string,
  root: string,
  cache: "cold" | "warm" = "cold",
): Cost {
  for (const folder of cache === "cold" ? ["dist", ".labsite-cache"] : ["dist"])
    rmSync(join(root, folder), { recursive: true, force: true });
  const bin = join(checkout, "bin", "labsite.js");
  const start = performance.now();
  const { status, output, stderr } = spawnSync(process.execPath, ["--import", reporter, bin, command], {
    cwd: root,
    env: environmentWith({ LABSITE_CACHE: "" }),
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    encoding: "utf8",
  });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(output.join("\n"));
  const used =
    command === "build" ? execFileSync("du", ["-sk", "dist"], { cwd: root, encoding: "utf8" }) : "0";
  return {
    seconds,
    megabytes: (Number(output[3]) * 1024) / 1e6,
    outputMegabytes: (parseInt(used) * 1024) / 1e6,
    printed: stderr,
  };
}
