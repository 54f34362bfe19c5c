import { join } from "node:path";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { loadEngine } from "../../src/build/engine.ts";
import { isList, isRecord } from "../../src/model/content/json.ts";
import { compareSites } from "../../src/core/changes/compare.ts";
import { memorySource } from "../../src/core/read/file-source.ts";
import { writeSite } from "../../src/build/output/write-site.ts";
import { problemsText } from "../../src/core/problems/problem-text.ts";
import { contentOnDisk, load, frozenContent, frozenText, siteOf } from "../support/content.ts";
import { runs } from "../support/runs.ts";

const scratch = contentOnDisk({});
afterAll(scratch.remove);

const engine = await loadEngine();
const sound = await siteOf(frozenContent());
const textFiles = Object.keys(frozenContent())
  .filter((path) => /\.(json|md)$/.test(path))
  .toSorted();
const jsonFiles = textFiles.filter((path) => path.endsWith(".json"));

// The few files that all pages share are picked as often as all the pages together.
const fileAmong = (paths: string[]) =>
  fc.oneof(fc.constantFrom(...paths), fc.constantFrom(...paths.filter((path) => !path.startsWith("pages/"))));

const jargon = /oneOf|additionalProperties|instancePath|#\/|must be|undefined|\[object|NaN/;

/** Either the check explains the damage, or the site builds and renders. Says which. */
async function checkOrBuild(path: string, text: string): Promise<"refused" | "built"> {
  const files = frozenContent({ [path]: text });
  const { problems, site } = await load(files);
  for (const { message, hint, line, column } of problems) {
    expect(`${message} ${hint}`).not.toMatch(jargon);
    expect(Math.min(line, column, message.length, hint.length)).toBeGreaterThan(0);
  }
  expect(problemsText(problems).includes(" error: ")).toBe(!site);
  if (!site) return "refused";

  // Rendering is the slow part, so it is kept to the pages that differ.
  const routes = new Set([site.shared.home, ...compareSites(sound, site).routes.slice(0, 6)]);
  const pages = new Map([...site.pages].filter(([route]) => routes.has(route)));
  const written = new Map<string, unknown>();
  const writePlain = (address: string, data: unknown) => void written.set(address, data);
  const folder = { write: async () => {}, writePlain };
  const options = { engine, source: memorySource(files), cacheFolder: join(scratch.root, "cache") };
  await writeSite({ ...site, pages }, folder, options);
  for (const route of pages.keys()) expect(written.get(`${route}.html`)).toMatch(/<h1[^]*<\/footer>/);
  return "built";
}

async function outcomesOf(damages: fc.Arbitrary<[string, string]>, seed: number): Promise<Set<string>> {
  const outcomes = new Set<string>();
  const numRuns = runs(15, 40);
  const property = fc.asyncProperty(
    damages,
    async ([path, text]) => void outcomes.add(await checkOrBuild(path, text)),
  );
  await fc.assert(property, { seed, numRuns, endOnFailure: true });
  return outcomes;
}

const scraps = [
  "",
  '"',
  ",",
  "}",
  "]",
  "\n",
  "\\",
  "“",
  "{{",
  "*",
  "](",
  "<b>",
  "\0",
  "é",
  "😀",
  "\\ud800",
  "\\n\\n# ",
  "a",
];

test("content with characters cut or typed at random is explained, or builds", async () => {
  const damages = fc
    .tuple(fileAmong(textFiles), fc.noBias(fc.nat()), fc.nat(12), fc.constantFrom(...scraps))
    .map(([path, place, cut, scrap]): [string, string] => {
      const text = frozenText(path);
      const at = place % text.length;
      return [path, text.slice(0, at) + scrap + text.slice(at + cut)];
    });
  expect(await outcomesOf(damages, 1)).toEqual(new Set(["refused", "built"]));
});

type Slot = [holder: unknown[] | Record<string, unknown>, key: string];

function slotsOf(value: unknown): Slot[] {
  if (!isList(value) && !isRecord(value)) return [];
  return Object.entries(value).flatMap(([key, inner]): Slot[] => [[value, key], ...slotsOf(inner)]);
}

const oddValues = [
  null,
  true,
  0,
  -1,
  2.5,
  1e21,
  "",
  "x",
  "/",
  "#",
  "/home",
  "__proto__",
  "</script>",
  [],
  {},
  [[]],
  [{}],
];

test("content with values dropped, replaced or swapped at random is explained, or builds", async () => {
  const place = fc.noBias(fc.nat());
  const damages = fc
    .tuple(
      fileAmong(jsonFiles),
      place,
      place,
      fc.constantFrom("drop", "replace", "copy"),
      fc.constantFrom<unknown>(...oddValues),
    )
    .map(([path, first, second, action, odd]): [string, string] => {
      const data = JSON.parse(frozenText(path));
      const slots = slotsOf(data);
      const [holder, key] = slots[first % slots.length] ?? [{}, ""];
      const copied = structuredClone(Reflect.get(...(slots[second % slots.length] ?? [{}, ""])));
      if (action !== "drop") Reflect.set(holder, key, action === "copy" ? copied : odd);
      else if (isList(holder)) holder.splice(Number(key), 1);
      else delete holder[key];
      return [path, JSON.stringify(data, null, 2)];
    });
  expect(await outcomesOf(damages, 2)).toEqual(new Set(["refused", "built"]));
});
