import { beforeAll, expect, test } from "vitest";
import { frozenBuild, type Output } from "../support/build.ts";
import { newerInScript, newerInStyles } from "../support/newer-features.ts";

/** Refinements that an older browser passes over, each with what it shows instead. */
const refinements = {
  "::details-content": "a script opens the answers for printing",
  ":has": "all tabs show until the scripts come, and the page scrolls behind a dialog",
  "@container": "a block keeps the single column that it has on a tablet",
  "container-type": "as for @container",
  "align-content:start": "only flex layout lacked it, and this is for grids",
  "break-after:avoid": "a heading may print at the foot of a sheet",
  "contain-intrinsic-size": "as for content-visibility",
  "content-visibility": "hidden parts need no undoing, and a long catalogue is laid out whole",
  "cursor:pointer": "a phone has no cursor",
  "cursor:progress": "a phone has no cursor",
  "overflow-x:clip": "@supports gives a carousel overflow: hidden",
  resize: "a phone's text box keeps its size",
  "scrollbar-gutter": "the page widens by its scroll bar behind a dialog",
  "text-wrap": "a heading's lines are less even",
};

/** Calls in the libraries that an older browser never reaches. */
const neverReached = {
  ".startViewTransition": "React, for a ViewTransition, of which there is none",
  ".throwIfAborted": "ky, between retries, of which there are none",
  ".use": "React's own function of that name",
  "AbortSignal.any": "ky, once it has found it there",
  TransformStream: "ky, to report progress, which is not asked for",
};

let site: Output;
beforeAll(async () => {
  site = await frozenBuild();
});

test("the styles use nothing newer than the oldest supported browsers, but for known refinements", () => {
  const styles = /<style>(.*?)<\/style>/s.exec(site.text("/home.html"))?.[1] ?? "";
  expect(newerInStyles(styles).toSorted()).toEqual(Object.keys(refinements).toSorted());
});

test("the scripts use nothing newer than the oldest supported browsers", () => {
  const inline = /<script data-[^>]*>(.*?)<\/script>/s.exec(site.text("/home.html"))?.[1] ?? "?";
  const scripts = [...site.files.keys()].filter((address) => address.endsWith(".js")).map(site.text);
  expect(scripts.length).toBeGreaterThan(5);
  expect([...new Set([inline, ...scripts].flatMap(newerInScript))].toSorted()).toEqual(
    Object.keys(neverReached),
  );
});

test.each([
  "list.toSorted()",
  "list.findLast(test)",
  "AbortSignal.timeout(1)",
  "Object.groupBy(list, key)",
  "requestIdleCallback(work)",
  "/(?<=a)b/.test(text)",
])("%s is found out", (script) => expect(newerInScript(script)).toHaveLength(1));

test.each([
  "@media (width<700px){a{color:red}}",
  "a{color:color-mix(in srgb,red,blue)}",
  "a{translate:1px}",
  "a{overflow:clip}",
  "a{height:100dvh}",
  "a:user-valid{color:red}",
  "@starting-style{a{color:red}}",
])("%s is found out", (styles) => expect(newerInStyles(styles)).toHaveLength(1));
