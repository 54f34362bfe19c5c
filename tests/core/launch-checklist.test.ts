import { expect, test } from "vitest";
import { labSite, siteWith } from "../support/catalogue.ts";
import { load } from "../support/content.ts";

test.each([
  ["UTC", [["timeZone"]]],
  ["Etc/UTC", []],
  ["Indian/Mauritius", []],
])("with the time zone %s, the launch checklist leads to %j", async (timeZone, paths) => {
  const { problems } = await load(labSite({ "site.json": siteWith({ timeZone }) }), { release: true });
  expect(problems.filter(({ message }) => message.includes("time zone")).map(({ path }) => path)).toEqual(
    paths,
  );
});
