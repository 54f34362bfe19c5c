import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { isAbsolute, join, posix, resolve } from "node:path";
import { subset } from "semver";
import { build } from "vite";
import { expect, test } from "vitest";
import { bundleConfig, framePart, ownConfigOnly } from "../src/build/bundle-config.ts";
import { projectRoot } from "./support/content.ts";

const read = (path: string) => readFileSync(join(projectRoot, path), "utf8");
const { dependencies, engines } = JSON.parse(read("package.json"));

const packageName = (specifier: string) => /^(@[^/]+\/)?[^/]+/.exec(specifier)[0];

const filesUnder = (folder: string, pattern: RegExp) =>
  readdirSync(join(projectRoot, folder), { recursive: true, encoding: "utf8" })
    .filter((path) => pattern.test(path))
    .map((path) => join(folder, path));

/** The packages that the bundler meets on its way from some entries, without looking into them. */
async function packagesImportedBy(entries: string[]): Promise<string[]> {
  const names = new Set<string>();
  function external(specifier: string) {
    const isPackage = /^[@\w]/.test(specifier) && !isAbsolute(specifier);
    if (isPackage && !isBuiltin(specifier)) names.add(packageName(specifier));
    return isPackage;
  }
  const input = entries.map((entry) => resolve(projectRoot, entry));
  await build({
    ...ownConfigOnly,
    root: projectRoot,
    logLevel: "error",
    build: { ssr: true, write: false, rolldownOptions: { input, external } },
  });
  return [...names];
}

test("a package is installed with the engine only if the installed engine loads it from node_modules", async () => {
  const { client, ssr } = bundleConfig("").environments;
  // `dev` and a site's own blocks bundle these sources again, on the site's machine.
  const bundledAgain = [
    ...[client, ssr, framePart("")].flatMap((part) => Object.values(part.build.rolldownOptions.input)),
    "src/app/preview-entry.tsx",
    "src/index.ts",
  ];
  const finished = ["lib/node", "lib/exports"].flatMap((folder) => filesUnder(folder, /\.m?js$/));
  const readAsFiles = filesUnder("src", /\.tsx?$/)
    .flatMap((path) => [...read(path).matchAll(/dependencyFile\(\s*["`]([^"`]+)/g)])
    .map(([, specifier]) => packageName(specifier));
  const needed = new Set([
    ...(await packagesImportedBy([...bundledAgain, ...finished])),
    ...readAsFiles,
    // The exported components' declarations refer to React's types.
    "@types/react",
  ]);
  expect(Object.keys(dependencies)).toEqual([...needed].toSorted());
});

test("every Node that the package admits can run all that it installs or bundles for Node", async () => {
  const { packages } = JSON.parse(read("package-lock.json"));
  const direct = [...Object.keys(dependencies), ...(await packagesImportedBy(["src/cli/main.ts"]))];
  const paths = new Set(direct.map((name) => `node_modules/${name}`));
  for (const path of paths) {
    for (const name of Object.keys(packages[path].dependencies ?? {})) {
      let above = path;
      while (above && !packages[`${above}/node_modules/${name}`])
        above = above.replace(/\/?node_modules\/(@[^/]+\/)?[^/]+$/, "");
      paths.add(posix.join(above, "node_modules", name));
    }
  }
  const needs = [...paths].filter((path) => packages[path].engines?.node);
  expect(needs.length).toBeGreaterThan(5);
  expect(needs.filter((path) => !subset(engines.node, packages[path].engines.node))).toEqual([]);
});
