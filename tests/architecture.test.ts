import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { shippedBlocks } from "../src/blocks/definitions.generated.ts";
import { projectRoot, frozenText } from "./support/content.ts";

const browserPackages = ["react", "react-dom", "wouter", "jotai", "ky", "keen-slider", "minisearch"];

const corePackages = [
  ..."@exodus ajv damerau-levenshtein dequal diff jsonc-parser lru-cache mdast minisearch saxes svg-element-attributes".split(
    " ",
  ),
  ..."fflate papaparse read-excel-file write-excel-file".split(" "),
  ..."react react-markdown remark-gfm remark-parse unified".split(" "),
];

const editorPackages = [
  "comlink",
  "idb-keyval",
  "mdast-util-gfm-strikethrough",
  "mdast-util-gfm-table",
  "mdast-util-to-markdown",
  ..."commands keymap model schema-list state tables view".split(" ").map((name) => `prosemirror-${name}`),
];

/** Which folders of src/ each may import, and which packages. A folder with no list of packages runs in Node. */
const layers = {
  model: { folders: [], packages: [] },
  core: { folders: ["model"], packages: corePackages },
  build: { folders: ["model", "core"] },
  "form-markup": { folders: ["model"], packages: ["react"] },
  server: { folders: ["model", "form-markup"] },
  staff: { folders: ["model", "core", "build", "form-markup", "server"] },
  cli: { folders: ["model", "core", "build", "server", "staff", "blocks/definitions.generated.ts"] },
  "index.ts": { folders: ["model", "engine", "ui"], packages: [] },
  engine: { folders: ["model"], packages: ["react"] },
  client: { folders: ["model"], packages: browserPackages },
  ui: { folders: ["model", "engine", "client", "form-markup"], packages: browserPackages },
  blocks: { folders: ["model", "engine", "client", "form-markup", "ui"], packages: browserPackages },
  editor: {
    folders: ["model", "core", "engine", "client", "blocks", "app", "blocks/definitions.generated.ts"],
    packages: [...browserPackages, ...corePackages, ...editorPackages],
  },
  app: { folders: ["model", "engine", "client", "ui", "blocks"], packages: browserPackages },
};

const sources = readdirSync(join(projectRoot, "src"), { recursive: true, encoding: "utf8" })
  .filter((path) => /\.(tsx?|css)$/.test(path))
  .map((path) => ({
    path: path.replaceAll("\\", "/"),
    text: readFileSync(join(projectRoot, "src", path), "utf8"),
  }));

const isDefinition = (path: string) => /\/definition(s\.generated)?\.ts$/.test(path);

function mayImport(path: string, specifier: string): boolean {
  const [folder, block] = path.split("/");
  const { folders, packages } = isDefinition(path) ? { folders: ["model"], packages: [] } : layers[folder];
  if (!specifier.startsWith(".")) return packages?.includes(specifier.split("/")[0]) ?? true;
  const target = posix.join(posix.dirname(path), specifier);
  if (target.startsWith("../"))
    return (
      folder === "core" || isDefinition(path) || (folder === "server" && target.startsWith("../wording/"))
    );
  if (isDefinition(target)) return isDefinition(path) || folders.includes(target);
  const [targetFolder, targetBlock] = target.split("/");
  if (targetFolder !== folder) return folders.includes(targetFolder);
  return folder !== "blocks" || block === targetBlock || block === "list.ts";
}

const imports = sources.flatMap(({ path, text }) =>
  [...text.matchAll(/(?:^import |^(?:import|export|\}).* from |\bimport\()"([^"]+)"/gm)].map(
    ([, specifier]) => ({ path, specifier }),
  ),
);

test("each folder imports only the layers below it, and no block imports another", () => {
  expect(imports.length).toBeGreaterThan(500);
  expect(imports.filter(({ path, specifier }) => !mayImport(path, specifier))).toEqual([]);
});

/** Each of the editor's folders imports only those before it, so its state knows no screen. */
const editorOrder =
  "setup.ts worker state wording iframe rich paste ui media pickers preview merging backends actions controls inspector saving panels shell entry.tsx".split(
    " ",
  );

test("the editor's folders import each other in one direction", () => {
  const rank = (path: string) => editorOrder.indexOf(path.split("/")[1]);
  const upward = imports
    .filter(({ path, specifier }) => path.startsWith("editor/") && /^\..*\.tsx?$/.test(specifier))
    .map(({ path, specifier }) => [path, posix.join(posix.dirname(path), specifier)])
    .filter(
      ([path, target]) => target.startsWith("editor/") && (rank(target) < 0 || rank(target) > rank(path)),
    );
  expect(upward).toEqual([]);
});

test("no name is exported from two files, so that each has one meaning", () => {
  // Each command and each block has these, and index.ts gives users names of their own.
  const conventional = ["run", "help", "definition"];
  const declaration = /^export (?:async )?(?:function\*?|const|let|class|interface|type) (\w+)/gm;
  const names = sources
    .filter(({ path }) => path !== "index.ts" && !path.includes(".generated."))
    .flatMap(({ text }) => [...new Set([...text.matchAll(declaration)].map(([, name]) => name))])
    .filter((name) => !conventional.includes(name));
  expect(names.length).toBeGreaterThan(500);
  expect(names.filter((name, index) => names.indexOf(name) < index)).toEqual([]);
});

test("in the site, one module writes the history, and the inline script stands in for it", () => {
  const writers = sources.filter(
    ({ path, text }) =>
      /^(app|blocks|client|ui)\//.test(path) && /\bhistory(\.(push|replace|back|go)|\[)/.test(text),
  );
  expect(writers.map(({ path }) => path).toSorted()).toEqual(["app/boot.ts", "client/history.ts"]);
});

test("nothing of the laboratory's stands in src/", () => {
  const colours = Object.values(JSON.parse(frozenText("site.json")).colours);
  const words = new RegExp(
    [
      "(?<!col)laborator",
      "mauriti",
      "Example Labs",
      "legionella",
      "is required\\.",
      "/about_us",
      "/home\\b",
      ...colours,
    ].join("|"),
    "i",
  );
  expect(
    sources.flatMap(({ path, text }) => (words.test(text) ? [`${path}: ${words.exec(text)?.[0]}`] : [])),
  ).toEqual([]);
});

test("only the tests in shipped/, and that of init, read the editors' content", () => {
  const readers = readdirSync(join(projectRoot, "tests"), { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /\.tsx?$/.test(path) && !path.startsWith("shipped/"))
    .filter((path) =>
      /shipped\/content|projectRoot, ["`]content/.test(
        readFileSync(join(projectRoot, "tests", path), "utf8"),
      ),
    );
  expect(readers).toEqual(["cli/init.test.ts"]);
});

test("outside the blocks' folder and the generated types, no code names a block's type", () => {
  const types = [...shippedBlocks.keys()].join("|");
  // Some types are also ordinary words, which is why the context counts.
  const naming = new RegExp(
    `(\\btype"?\\)?\\s*(:|[!=]==)\\s*|case |Block(Of|Props)<|blockTypes\\.includes\\()"(${types})"`,
  );
  // A Markdown node's type.
  const otherTypes = [
    "core/markdown/traps.ts",
    "core/markdown/links.ts",
    "core/markdown/plain-line.ts",
    "core/markdown/bare-addresses.ts",
    "editor/rich/read.ts",
    "editor/rich/write.ts",
  ];
  const found = sources
    .filter(({ path }) => !/^blocks\/|\.generated\./.test(path) && !otherTypes.includes(path))
    .flatMap(({ path, text }) => (naming.test(text) ? [`${path}: ${naming.exec(text)?.[0]}`] : []));
  expect(naming.test('block.type === "tabs"')).toBe(true);
  expect(found).toEqual([]);
});

test("tests, sectors and quotations stand in the lab folders, and only these files call on them", () => {
  const others = sources.filter(({ path }) => !/\/lab\/|\.generated\./.test(path));
  const matching = (pattern: RegExp) => others.flatMap(({ path, text }) => (pattern.test(text) ? path : []));
  const blocks = new Set(matching(/\/lab\//).flatMap((path) => /^blocks\/([^/]+)/.exec(path)?.[1] ?? []));
  expect([...blocks].toSorted()).toEqual([
    "accreditations",
    "catalogue",
    "form",
    "inquiry-form",
    "kit-cards",
    "tabs",
  ]);
  const outsideBlocks = (paths: string[]) => paths.filter((path) => !path.startsWith("blocks/")).toSorted();
  expect(outsideBlocks(matching(/\/lab\//))).toEqual([
    "app/layout/header.tsx",
    "app/page-view.tsx",
    "build/output/side-files.ts",
    "build/output/structured-data.ts",
    "cli/commands/catalogue.ts",
    "core/changes/compare.ts",
    "core/check/unused.ts",
    "core/edit/replace.ts",
    "core/edit/unsaved.ts",
    "core/load-site.ts",
    "core/resolve/field-resolvers.ts",
    "core/resolve/page-body.ts",
    "core/resolve/resolve.ts",
    "core/site/assemble.ts",
    "core/site/loaded-site.ts",
    "core/site/search-index.ts",
    "core/site/views.ts",
    "core/translate/originals.ts",
    "editor/controls/control.tsx",
    "editor/inspector/entry-actions.ts",
    "editor/panels/pages.tsx",
    "editor/shell/workbench.tsx",
    "model/content/fields.ts",
    "model/inquiry/guide-total.ts",
    "model/site/page-data.ts",
    "server/api/answer-page.tsx",
    "staff/inbox/routes.ts",
    "ui/link.tsx",
    "ui/live-form/print-sheet.tsx",
  ]);
  expect(
    outsideBlocks(matching(/\bsectors?\b|turnaround|\.(standards|quotation|sample)\b|\.test\b(?!\()/)),
  ).toEqual(["cli/commands/catalogue.ts"]);
});
