import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { projectRoot, frozenText } from "./support/content.ts";

const browserPackages = ["react", "react-dom", "wouter", "jotai", "ky", "keen-slider", "minisearch"];

/** Which folders of src/ each may import, and which packages. A folder with no list of packages runs in Node. */
const layers = {
  model: { folders: [], packages: [] },
  pipeline: { folders: ["model"] },
  server: { folders: ["model"] },
  cli: { folders: ["model", "pipeline", "server"] },
  engine: { folders: ["model"], packages: ["react"] },
  client: { folders: ["model"], packages: browserPackages },
  ui: { folders: ["model", "engine", "client"], packages: browserPackages },
  blocks: { folders: ["model", "engine", "client", "ui"], packages: browserPackages },
  app: { folders: ["model", "engine", "client", "ui", "blocks"], packages: browserPackages },
};

const sources = readdirSync(join(projectRoot, "src"), { recursive: true, encoding: "utf8" })
  .filter((path) => /\.(tsx?|css)$/.test(path))
  .map((path) => ({
    path: path.replaceAll("\\", "/"),
    text: readFileSync(join(projectRoot, "src", path), "utf8"),
  }));

function mayImport(path: string, specifier: string): boolean {
  const [folder, block] = path.split("/");
  const { folders, packages } = layers[folder];
  if (!specifier.startsWith(".")) return packages?.includes(specifier.split("/")[0]) ?? true;
  const [target, targetBlock] = posix.join(posix.dirname(path), specifier).split("/");
  return target === folder ? folder !== "blocks" || block === targetBlock : folders.includes(target);
}

test("each folder imports only the layers below it, and no block imports another", () => {
  const imports = sources.flatMap(({ path, text }) =>
    [...text.matchAll(/(?:^import |^(?:import|export|\}).* from |\bimport\()"([^"]+)"/gm)].map(
      ([, specifier]) => ({ path, specifier }),
    ),
  );
  expect(imports.length).toBeGreaterThan(500);
  expect(imports.filter(({ path, specifier }) => !mayImport(path, specifier))).toEqual([]);
});

test("nothing of the laboratory's stands in src/", () => {
  const colours = Object.values(JSON.parse(frozenText("site.json")).colours);
  const words = new RegExp(
    [
      "laborator",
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
