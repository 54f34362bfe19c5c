import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { filesIn } from "../support/build.ts";
import { runs } from "../support/runs.ts";
import { environmentWith, labsiteBin } from "../support/serve.ts";
import { published, siteInGit, welcoming } from "./fixture.ts";

test("SIGKILL at any moment leaves one whole site", async () => {
  const { root, site, path, home, publish, push } = siteInGit();
  await publish();
  const addresses = [...filesIn(site).keys()];
  for (const [round, delay] of fc.sample(fc.nat(2500), { seed: 25, numRuns: runs(2, 20) }).entries()) {
    push(welcoming(`Round${round}`));
    const options = { cwd: root, env: environmentWith(), stdio: "ignore" };
    const child = spawn(process.execPath, [labsiteBin, "publish", "--repository", path], options);
    const ended = once(child, "exit");
    await Promise.race([ended, sleep(delay)]);
    child.kill("SIGKILL");
    await ended;
    const files = filesIn(site);
    const [word] = /Round\d+|Welcome/.exec(home());
    expect([...files.keys()]).toEqual(addresses);
    expect(String(files.get("/assets/pages/home.json"))).toContain(word);
  }
  push(welcoming("Settled"));
  expect(await publish()).toEqual(published);
});
