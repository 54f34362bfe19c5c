import { beforeAll, expect, test } from "vitest";
import { frozenBuild, type Output } from "../support/build.ts";
import { htmlFaults, htmlFiles } from "../support/built-pages.ts";
import { frozenContent, routesOf } from "../support/content.ts";
import { hydrationBytes } from "../support/hydration-bytes.ts";

const routes = routesOf(frozenContent());

let output: Output;
beforeAll(async () => {
  output = await frozenBuild();
});

test("html-validate passes on every page", async () => {
  expect(htmlFiles(output).length).toBeGreaterThan(40);
  expect(await htmlFaults(output)).toEqual([]);
});

test("every page can be reached by links from /home, and every link leads to a page", () => {
  const reached = new Set(["/home"]);
  for (const route of reached) {
    for (const [, href] of output.text(`${route}.html`).matchAll(/<a [^>]*href="(\/(?!assets\/)[^"?#]*)/g))
      reached.add(href);
  }
  expect([...reached].toSorted()).toEqual(routes);
});

test("a page of text and tabs hydrates with at most 95 KB of gzipped script, and none with over 110", () => {
  const bytes = hydrationBytes(output.text, "/services/cosmetics");
  expect(bytes).toBeGreaterThan(60_000);
  expect(bytes).toBeLessThanOrEqual(95_000);
  const heaviest = Math.max(...[...routes, "/404"].map((route) => hydrationBytes(output.text, route)));
  expect(heaviest).toBeGreaterThan(bytes);
  expect(heaviest).toBeLessThanOrEqual(110_000);
});

test("no validator, Markdown parser or block definition reaches the browser", () => {
  const scripts = [...output.files.keys()].filter((address) => address.endsWith(".js"));
  expect(scripts.length).toBeGreaterThan(1);
  expect(
    scripts.filter((address) => /instancePath|codeFenced|searchedAs|foundBy/.test(output.text(address))),
  ).toEqual([]);
});
