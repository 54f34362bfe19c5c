// A site's package.json and lock file. Whatever the owner has added to them stays.
import { isRecord } from "../../model/content/json.ts";
import type { EnginePackage } from "./engine-package.ts";

type Fields = Record<string, unknown>;

const fieldsOf = (value: unknown): Fields => (isRecord(value) ? value : {});

function parseFields(text: string, name: string): Fields {
  try {
    const value: unknown = JSON.parse(text.replace(/^\uFEFF/, ""));
    if (isRecord(value)) return value;
  } catch {
    // It gets the same advice as a file that holds no object.
  }
  throw new Error(`${name} is not valid JSON, so nothing was written. Correct it or delete it.`);
}

const printLike = (earlier: string, value: Fields): string =>
  `${JSON.stringify(value, null, /^[ \t]+/m.exec(earlier)?.[0] ?? 2)}\n`;

/** The checkout has a script for each command, and a site gets the same ones. */
function siteScripts({ manifest }: EnginePackage): Fields {
  const launcher = "node scripts/labsite.js";
  return Object.fromEntries(
    Object.entries(manifest.scripts)
      .filter(([, script]) => script.startsWith(launcher))
      .map(([name, script]) => [name, script.replaceAll(launcher, "labsite")]),
  );
}

function dependingOn({ path }: EnginePackage, fields: Fields): Fields {
  const { labsite: _earlier, ...forDevelopment } = fieldsOf(fields.devDependencies);
  return {
    ...fields,
    dependencies: { ...fieldsOf(fields.dependencies), labsite: `file:${path}` },
    devDependencies: Object.keys(forDevelopment).length > 0 ? forDevelopment : undefined,
  };
}

export function sitePackageJson(
  engine: EnginePackage,
  earlier = '{ "name": "website", "private": true }',
): string {
  const own = parseFields(earlier, "package.json");
  if (fieldsOf(own.bin).labsite)
    throw new Error(
      "This folder is a checkout of the engine itself, so nothing was written. Update it with Git.",
    );
  const scripts = { ...siteScripts(engine), ...fieldsOf(own.scripts) };
  return printLike(earlier, dependingOn(engine, { ...own, scripts }));
}

/** Locks the new tarball, and leaves the versions of all other packages as they are. */
export function siteLockFile(engine: EnginePackage, earlier: string): string {
  const lock = parseFields(earlier, "package-lock.json");
  const packages = fieldsOf(lock.packages);
  const { version, dependencies, bin, engines } = engine.manifest;
  const locked = {
    version,
    resolved: `file:${engine.path}`,
    integrity: engine.integrity,
    dependencies,
    bin,
    engines,
  };
  // Older lock files list the packages a second time, and npm fills that list in again.
  const { labsite: _earlier, ...listedAgain } = fieldsOf(lock.dependencies);
  return printLike(earlier, {
    ...lock,
    packages: lock.packages && {
      ...packages,
      "": dependingOn(engine, fieldsOf(packages[""])),
      "node_modules/labsite": locked,
    },
    dependencies: lock.dependencies && listedAgain,
  });
}
