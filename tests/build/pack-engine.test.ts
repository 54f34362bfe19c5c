import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packEngine } from "../../src/build/pack-engine.ts";
import { workspaceWith } from "../support/build.ts";
import { projectRoot } from "../support/content.ts";

test("the tarball holds what the package lists, and packing again gives the same bytes", async () => {
  const { root } = workspaceWith({});
  const [first, second] = [join(root, "new/first.tgz"), join(root, "second.tgz")];
  await packEngine(first);
  await packEngine(second);
  expect(readFileSync(first).equals(readFileSync(second))).toBe(true);

  const tar = (...args: string[]) => execFileSync("tar", args, { cwd: root, encoding: "utf8" });
  const manifest = JSON.parse(readFileSync(join(projectRoot, "package.json"), "utf8"));
  const listed = tar("-tzf", first).trim().split("\n");
  const isListed = (name: string) => listed.some((path) => `${path}/`.startsWith(`package/${name}/`));
  expect([...manifest.files, "package.json", "README.md"].filter((name) => !isListed(name))).toEqual([]);
  expect(listed.filter((path) => /^package\/(tests|scripts|node_modules)\//.test(path))).toEqual([]);
  const { prepare: _prepare, ...scripts } = manifest.scripts;
  expect(JSON.parse(tar("-xzOf", first, "package/package.json"))).toEqual({ ...manifest, scripts });
  expect(tar("-tvzf", first, "package/bin/labsite.js")).toMatch(/^-rwxr-xr-x/);
});
