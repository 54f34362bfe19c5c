import { expect, test } from "vitest";
import { fixture, load, frozenContent } from "../support/content.ts";

const expected: Record<string, { severity: string; lines: number[]; says: string }[]> = JSON.parse(
  fixture("mistakes/expected.json").toString(),
);

const path = "pages/pool.json";

async function loadSample(name: string) {
  const files = { [path]: fixture(`mistakes/${name}.json`), "media/pool.svg": fixture("mistakes/pool.svg") };
  const { problems, site } = await load(frozenContent(files));
  return { problems: problems.filter(({ message }) => !message.startsWith("No link leads")), site };
}

const cleanPage = (await loadSample("clean")).site?.pages.get("/pool");

test.each(Object.entries(expected))("the sample %s gives its expected result", async (name, wanted) => {
  const { problems, site } = await loadSample(name);
  expect(
    problems.map((problem) => ({ ...problem, says: `${problem.message} ${problem.hint}` })),
  ).toMatchObject(
    wanted.map(({ severity, lines, says }) => ({
      severity,
      file: `content/${path}`,
      line: expect.toBeOneOf(lines),
      says: expect.stringMatching(new RegExp(says, "i")),
    })),
  );
  const builds = wanted.every(({ severity }) => severity === "warning");
  expect(cleanPage?.title).toBe("Pool water testing");
  expect(site?.pages.get("/pool")).toEqual(builds ? cleanPage : undefined);
});

test("the frozen site has no warnings", async () => {
  expect((await load(frozenContent())).problems).toEqual([]);
});
