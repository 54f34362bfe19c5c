import { expect, test } from "vitest";
import { compareVersions } from "../../src/core/changes/compare.ts";
import {
  constantsChangedSince,
  withEarlierConstant,
  withPageVersion,
} from "../../src/core/edit/earlier-versions.ts";
import { jsonIn, textIn } from "../../src/core/edit/files.ts";
import { noticesIn, withNotice, withoutNotice } from "../../src/core/edit/notices.ts";
import { load, pageWith } from "../support/content.ts";
import { bytesOf, changedFiles, definitions, inFrenchToo, loadBytes } from "../support/editing.ts";
import { smallSite, smallText } from "./small-site.ts";

const reviewed = (nextReview: string) =>
  smallSite({ "pages/a.json": pageWith([{ type: "text", markdown: "A" }], { nextReview }) });

test("a review that is due is a warning from its day on, which visitors never see and the reviewer does", async () => {
  const on = (BUILD_DATE: string, due = "2027-03-01") => load(reviewed(due), { settings: { BUILD_DATE } });
  const [before, after] = [await on("2027-02-28"), await on("2027-03-01")];
  expect(
    after.problems.filter((each) => !before.problems.some(({ message }) => message === each.message)),
  ).toMatchObject([
    {
      severity: "warning",
      path: ["nextReview"],
      message: "This page has been due for its review since 2027-03-01.",
    },
  ]);
  expect(JSON.stringify(before.site.pages.get("/a"))).not.toContain("2027-03-01");
  expect([...compareVersions(after, await on("2027-03-01", "2028-03-01")).unpublished]).toEqual([
    ["Next reviews", [{ where: "/a", before: ["2027-03-01"], after: ["2028-03-01"] }]],
  ]);
});

test("a notice and its closure come and go together, in both languages, with the words as they were typed", async () => {
  const files = bytesOf(smallSite({ "site.json": inFrenchToo(smallText("site.json")) }));
  const notice = {
    words: "Closed for cyclone Belal.\nKeep 5*3*2 [samples] at - 20 °C.",
    translations: { fr: "Fermé pour le cyclone Belal\u00a0! Gardez les 5*3*2 à - 20 °C." },
    from: "2099-01-15",
    until: "2099-01-16",
    isClosed: true,
  };
  const added = withNotice(files, notice, definitions);
  const { site, problems } = await loadBytes(added);
  expect(problems.filter(({ topic }) => !topic)).toEqual(
    (await loadBytes(files)).problems.filter(({ topic }) => !topic),
  );
  const [english, french] = [site, ...site.translations()].map(({ shared }) => shared);
  expect(JSON.stringify(english.notices)).toContain(
    "Closed for cyclone Belal. Keep 5*3*2 [samples] at - 20 °C.",
  );
  expect(JSON.stringify(french.notices)).toContain(notice.translations.fr);
  expect(english.hours.holidays.at(-1)).toEqual({
    name: "Closed for cyclone Belal",
    date: "2099-01-15",
    until: "2099-01-16",
  });
  expect(french.hours.holidays.at(-1).name).toBe("Fermé pour le cyclone Belal");

  const gone = withoutNotice(added, noticesIn(added)[0], definitions);
  expect({ ...jsonIn(gone, "site.json"), notices: undefined }).toEqual(jsonIn(files, "site.json"));
  expect(changedFiles(files, gone).filter((path) => path !== "site.json")).toEqual([]);
  expect(jsonIn(withNotice(files, { ...notice, isClosed: false }, definitions), "site.json").hours).toEqual(
    jsonIn(files, "site.json").hours,
  );
});

test("an earlier version comes back with what it showed and its translation, and changes no shared value unasked", () => {
  const earlier = bytesOf({
    "pages/old.json": '"{{a.limit}} media/gone.svg"',
    "media/gone.svg": "<svg/>",
    "constants.json": '{ "a": { "limit": 0.10, "other": 1 } }',
  });
  const present = bytesOf({
    "pages/new.json": '"later"',
    "translations/fr/pages/new.json": "{}",
    "constants.json": '{ "a": { "limit": 0.1, "other": 2 } }',
  });
  const paths = { "pages/new.json": "pages/old.json" };
  const restored = withPageVersion(present, earlier, paths);
  expect([...restored.keys()].toSorted()).toEqual(["constants.json", "media/gone.svg", "pages/new.json"]);
  expect([restored.get("pages/new.json"), restored.get("constants.json")]).toEqual([
    earlier.get("pages/old.json"),
    present.get("constants.json"),
  ]);
  expect(constantsChangedSince(present, earlier, paths)).toEqual([
    { name: "a.limit", earlier: "0.10", present: "0.1" },
  ]);
  expect(textIn(withEarlierConstant(restored, earlier, "a.limit"), "constants.json")).toBe(
    '{ "a": { "limit": 0.10, "other": 2 } }',
  );
});
