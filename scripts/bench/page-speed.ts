// Usage: npm run bench [-- --runs N --page /route]. Measures the built site beside the same pages without scripts.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { shippedContent } from "../../tests/shipped/content.ts";
import { labsite } from "../../tests/support/cli.ts";
import { contentOnDisk } from "../../tests/support/content.ts";
import { hydrationBytes } from "../../tests/support/hydration-bytes.ts";
import { startServer } from "../../tests/support/serve.ts";
import { type Audit, audit, clickToNextPage } from "./page-measures.ts";
import { machine, marked, median, printRow } from "./report.ts";

const { values } = parseArgs({
  options: {
    runs: { type: "string", default: "5" },
    page: {
      type: "string",
      multiple: true,
      default: ["/home", "/services/water_testing", "/about_us", "/contact", "/fr/home"],
    },
  },
});
const runs = Number(values.runs);

/** Copies a site and takes every script out of the measured pages. */
function writeBaseline(site: string, baseline: string): void {
  cpSync(site, baseline, { recursive: true });
  for (const route of values.page) {
    const file = join(baseline, `${route}.html`);
    const html = readFileSync(file, "utf8").replace(/<script[\s>].*?<\/script>/gs, "");
    writeFileSync(file, html);
  }
}

async function measurePage(route: string, siteUrl: string, baselineUrl: string): Promise<string[]> {
  const pairs: { site: Audit; baseline: Audit; clickMs: number }[] = [];
  // In turns, so that a slow spell of the machine hits both alike.
  for (let run = 1; run <= runs; run++) {
    const [site, baseline] = [await audit(siteUrl + route), await audit(baselineUrl + route)];
    const clickMs = await clickToNextPage(siteUrl, route);
    pairs.push({ site, baseline, clickMs });
    const times = Object.entries({
      paint: site.paintMs,
      "baseline paint": baseline.paintMs,
      blocking: site.blockingMs,
      "baseline blocking": baseline.blockingMs,
      click: clickMs,
    }).map(([name, ms]) => `${name} ${ms.toFixed(0)} ms`);
    console.error(`${route}, run ${run} of ${runs}: ${times.join(", ")}`);
  }
  const of = (read: (audited: Audit) => number): number => median(pairs.map(({ site }) => read(site)));
  const [paintMs, baselineMs] = [
    of((each) => each.paintMs),
    median(pairs.map(({ baseline }) => baseline.paintMs)),
  ];
  const scores = [0, 1, 2, 3].map((category) => of((each) => each.scores[category] ?? 0));
  const [shift, blockingMs] = [of((each) => each.layoutShift), of((each) => each.blockingMs)];
  const clickMs = median(pairs.map((pair) => pair.clickMs));
  const scriptBytes = hydrationBytes((address) => readFileSync(join(built, address), "utf8"), route);
  return [
    route,
    marked(
      `${paintMs.toFixed(0)} / ${baselineMs.toFixed(0)} ms = ${(paintMs / baselineMs).toFixed(2)}`,
      paintMs <= 1.1 * baselineMs,
    ),
    marked(scores.join(", "), Math.min(...scores) === 100),
    marked(shift.toFixed(3), shift < 0.01),
    marked(`${blockingMs.toFixed(0)} ms`, blockingMs < 50),
    marked(`${(scriptBytes / 1000).toFixed(1)} KB`, scriptBytes <= 110_000),
    marked(
      `${(of((each) => each.bytes) / 1000).toFixed(0)} KB`,
      route !== "/home" || of((each) => each.bytes) <= 220_000,
    ),
    marked(`${clickMs.toFixed(0)} ms`, clickMs < 75),
  ];
}

const workspace = contentOnDisk(shippedContent);
const [built, baseline] = [join(workspace.root, "dist"), join(workspace.root, "baseline")];
const build = await labsite(["build"], { cwd: workspace.root });
if (build.status !== 0) throw new Error(build.stderr);
writeBaseline(built, baseline);
const siteServer = await startServer({ site: built, data: join(workspace.root, "data") });
const baselineServer = await startServer({ site: baseline, data: join(workspace.root, "baseline-data") });
try {
  console.log(`${machine()}, median of ${runs}`);
  const rows = [
    [
      "Page",
      "Largest paint / baseline",
      "Scores",
      "Layout shift",
      "Blocking",
      "Scripts",
      "Loaded",
      "Click to page",
    ],
  ];
  for (const route of values.page) rows.push(await measurePage(route, siteServer.url, baselineServer.url));
  rows.forEach(printRow);
  console.log("Scores are performance, accessibility, best practices and SEO.");
} finally {
  await Promise.all([siteServer.stop(), baselineServer.stop()]);
  workspace.remove();
}
