// Usage: npm run bench:scale [-- --against CHECKOUT --only 40|400|4000|photographs|dev]. Times check and build.
import { execFileSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { contentOnDisk, type Files, projectRoot, type Workspace } from "../../tests/support/content.ts";
import { type Cost, costOf } from "./command-cost.ts";
import { largeSite } from "./large-site.ts";
import { siteWithPhotographs } from "./photographs.ts";
import { machine, marked, median, printRow } from "./report.ts";
import { saveToScreen } from "./save-to-screen.ts";

const { values } = parseArgs({
  options: {
    against: { type: "string" },
    only: { type: "string", multiple: true, default: ["40", "400", "4000", "photographs", "dev"] },
  },
});
const checkouts = values.against ? [projectRoot, values.against] : [projectRoot];
const figures = ["seconds", "megabytes", "outputMegabytes"] as const;

/** With a second checkout, each cell reads "ours / theirs = ratio". */
function printCosts(name: string, costsOfEach: Cost[][]): void {
  const cells = figures.map((figure) => {
    const [ours = 0, theirs] = costsOfEach.map((costs) => median(costs.map((cost) => cost[figure])));
    const digits = figure === "seconds" ? 2 : 0;
    if (!theirs) return ours ? ours.toFixed(digits) : "";
    return `${ours.toFixed(digits)} / ${theirs.toFixed(digits)} = ${(ours / theirs).toFixed(2)}`;
  });
  printRow([name, ...cells]);
}

function measurePages(pages: number, { root }: Workspace): void {
  for (const command of ["check", "build"]) {
    // In turns, so that a slow spell of the machine hits both alike.
    const turns = Array.from({ length: pages > 1000 ? 1 : 5 }, () =>
      checkouts.map((checkout) => costOf(checkout, command, root)),
    );
    printCosts(
      `${command}, ${pages} pages`,
      checkouts.map((_, index) => turns.flatMap((turn) => turn[index] ?? [])),
    );
  }
}

function measurePhotographs({ root }: Workspace): void {
  const cache = join(root, ".labsite-cache");
  // A conversion makes a new file, even under an old name.
  const cached = (): string[] =>
    readdirSync(cache, { recursive: true, encoding: "utf8" }).map(
      (name) => name + statSync(join(cache, name)).ino,
    );
  const cold = costOf(projectRoot, "build", root);
  const before = new Set(cached());
  const warm = costOf(projectRoot, "build", root, "warm");
  const converted = cached().filter((file) => !before.has(file)).length;
  printCosts(`build, 50 photographs: ${cold.printed.match(/\d+ of \d+/g)?.length ?? 0} reports of progress`, [
    [cold],
  ]);
  printCosts(marked(`the same, cached: ${converted} converted`, converted === 0), [[warm]]);
}

async function measureSaves(workspace: Workspace): Promise<void> {
  const ms = median(await saveToScreen(workspace, 11));
  printRow(["dev, from save to screen", marked((ms / 1000).toFixed(2), ms < 300), "", ""]);
}

async function withSite(files: Files, work: (workspace: Workspace) => void | Promise<void>): Promise<void> {
  const workspace = contentOnDisk(files);
  try {
    await work(workspace);
  } finally {
    workspace.remove();
  }
}

// Any command bundles the engine when that is due.
for (const cwd of checkouts) execFileSync(process.execPath, ["scripts/labsite.js", "--version"], { cwd });
console.log(machine());
printRow(["Command", "Seconds", "Peak MB", "MB on disk"]);
for (const part of values.only) {
  if (part === "photographs") await withSite(await siteWithPhotographs(50), measurePhotographs);
  else if (part === "dev") await withSite(largeSite(40), measureSaves);
  else await withSite(largeSite(Number(part)), (workspace) => measurePages(Number(part), workspace));
}
