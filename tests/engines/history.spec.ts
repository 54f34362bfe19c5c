import { test } from "@playwright/test";
import { historyJourneys, startSlowSite, walkAtRandom } from "../browser/support/history-journeys.ts";
import { engines } from "./engines.ts";

let site: Awaited<ReturnType<typeof startSlowSite>>;
test.beforeAll(async () => (site = await startSlowSite()));
test.afterAll(() => site.stop());

for (const name of ["Firefox", "WebKit"] as const) {
  test(`the history's rules hold in ${name}`, async () => {
    const engine = await engines[name]();
    try {
      for (const [title, journey] of historyJourneys) await test.step(title, () => journey(engine, site.url));
      await test.step("a random walk", () => walkAtRandom(engine, site.url, 2, 100));
    } finally {
      await engine.stop();
    }
  });
}
