import { expect, test } from "vitest";
import { defaultWording } from "../../src/core/site/wording.ts";
import { bakery } from "../support/bakery.ts";
import { build } from "../support/build.ts";
import { load, siteOf } from "../support/content.ts";

test("a site with no wording of its own speaks the engine's", async () => {
  const { text, warnings } = await build(bakery({ "labels.json": null, "inquiry.json": null }));
  expect(warnings).toBe("");
  for (const words of [
    "Skip to content",
    "Crumb &amp; Co. All rights reserved.",
    "Every field is required.",
  ]) {
    expect(text("/order.html")).toContain(words);
  }
});

test("a site's label replaces that one alone", async () => {
  const { shared } = await siteOf(
    bakery({
      "labels.json": { footer: { backToTop: "Up" } },
      "inquiry.json": { fields: { company: { label: "Shop" } } },
    }),
  );
  const { labels, inquiry } = defaultWording;
  expect(shared.labels).toEqual({ ...labels, footer: { ...labels.footer, backToTop: "Up" } });
  expect(shared.inquiry.fields).toEqual({
    ...inquiry.fields,
    company: { ...inquiry.fields.company, label: "Shop" },
  });
});

test("the engine's own wording passes the check", async () => {
  const files = bakery({ "labels.json": defaultWording.labels, "inquiry.json": defaultWording.inquiry });
  expect((await load(files)).problems).toEqual([]);
});
