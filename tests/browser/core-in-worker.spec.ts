import { readFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { build } from "vite";
import { precompileValidators } from "../../scripts/precompile-validators.ts";
import { nodeHost } from "../../src/build/node-host.ts";
import { smallSite } from "../core/small-site.ts";
import { labsite } from "../support/cli.ts";
import { contentOnDisk, fixture, routesOf } from "../support/content.ts";
import { expect, test } from "./support/test.ts";

const photograph = await sharp({ create: { width: 700, height: 500, channels: 3, background: "red" } })
  .png()
  .toBuffer();
const withSample = (name: string) =>
  smallSite({
    "pages/pool.json": fixture(`mistakes/${name}.json`).toString().replace("pool.svg", "pool.png"),
    "media/pool.png": photograph,
    "text/welcome.md":
      name === "three-at-once" ? fixture("faults/windows-1252.md") : "*Très* privé &amp; sûr.",
  });

// One worker, so that the script is bundled once.
test.describe.configure({ mode: "default" });

let script = "";
test.beforeAll(async () => {
  const input = join(import.meta.dirname, "support", "core-worker.ts");
  const { output } = await build({
    configFile: false,
    logLevel: "error",
    plugins: [precompileValidators()],
    resolve: { conditions: ["worker", "browser"] },
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: { input, output: { codeSplitting: false } },
    },
  });
  script = output[0].code;
});

for (const sample of ["trailing-comma", "three-at-once"]) {
  test(`a worker finds the same problems and pages as the command, with ${sample}`, async ({ page }) => {
    const files = withSample(sample);
    // With no eval allowed, as under the site's own policy.
    const headers = { "Content-Type": "text/javascript", "Content-Security-Policy": "default-src 'none'" };
    await page.route("**/worker.js", (route) => route.fulfill({ headers, body: script }));
    await page.goto("/contact");
    const answer = await page.evaluate(
      ({ encoded, icons }) =>
        new Promise<string>((resolve, reject) => {
          const bytes = encoded.map(([path, text]) => [
            path,
            Uint8Array.from(atob(text), (c) => c.charCodeAt(0)),
          ]);
          const worker = new Worker("/worker.js", { type: "module" });
          worker.addEventListener("message", ({ data }) => resolve(data));
          worker.addEventListener("error", ({ message }) => reject(new Error(message)));
          worker.postMessage({ files: Object.fromEntries(bytes), icons: JSON.parse(icons) });
        }),
      {
        encoded: Object.entries(files).map(([path, data]) => [path, Buffer.from(data).toString("base64")]),
        icons: JSON.stringify(Object.fromEntries(nodeHost.icons)),
      },
    );
    const { problems, pages } = JSON.parse(answer);

    const { root: cwd, remove } = contentOnDisk(files);
    const checked = JSON.parse((await labsite(["check", "--format", "json"], { cwd })).stdout);
    const { status } = await labsite(["build"], {
      cwd,
      env: { LABSITE_CACHE: process.env.TEST_PICTURE_CACHE },
    });
    const built = (route: string) =>
      JSON.parse(readFileSync(join(cwd, `dist/assets/pages${route}.json`), "utf8")).page;
    const written =
      status === 0 ? Object.fromEntries(routesOf(files).map((route) => [route, built(route)])) : undefined;
    remove();

    expect(checked.problems.length).toBeGreaterThan(1);
    expect(problems).toMatchObject(checked.problems);
    expect(status).toBe(sample === "trailing-comma" ? 0 : 1);
    expect(pages).toEqual(written);
  });
}
