// Usage: npm run bench:publish. Times a one-word change to the shipped site, from its push until it is served.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { contentIn, projectRoot } from "../../tests/support/content.ts";
import { inContent, repositoryIn } from "../../tests/support/git-repository.ts";
import { startServer } from "../../tests/support/serve.ts";
import { machine, marked, median } from "./report.ts";

const [rounds, targetSeconds] = [5, 10];

const root = mkdtempSync(join(tmpdir(), "labsite-bench-"));
const content = join(projectRoot, "content");
const { path, push } = repositoryIn(root);
push(inContent(contentIn(content)));
const server = await startServer({
  site: join(root, "dist"),
  data: join(root, "data"),
  args: ["--repository", path],
  env: { PUBLISH_POLL_SECONDS: "0.1" },
});
try {
  const file = `pages${JSON.parse(readFileSync(join(content, "site.json"), "utf8")).home}.json`;
  const page = JSON.parse(readFileSync(join(content, file), "utf8"));
  const seconds: number[] = [];
  for (let round = 0; round < rounds; round++) {
    const word = `Word${round}`;
    push({ [`content/${file}`]: JSON.stringify({ ...page, title: `${page.title} ${word}` }) });
    const pushedAt = performance.now();
    while (!(await (await fetch(server.url)).text()).includes(word)) await sleep(100);
    seconds.push((performance.now() - pushedAt) / 1000);
  }
  const figure = marked(`${median(seconds).toFixed(1)} s`, median(seconds) <= targetSeconds);
  console.log(
    `${machine()}\nFrom a push to the live page: ${figure} (${seconds.map((each) => each.toFixed(1))})`,
  );
} finally {
  await server.stop();
  rmSync(root, { recursive: true });
}
