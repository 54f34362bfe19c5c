// The engine is on no registry, so a site keeps its tarball and depends on that file.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { engineTarball } from "../../build/pack-engine.ts";
import { packageFile } from "../../build/package-files.ts";
import { shortHash } from "../../build/short-hash.ts";

export const engineFolder = "engine";

export const isEngineTarball = (name: string): boolean => /^labsite-.+-[0-9a-f]{12}\.tgz$/.test(name);

type Names = Record<string, string>;

export interface EnginePackage {
  manifest: { version: string; scripts: Names; dependencies: Names; bin: Names; engines: Names };
  tarball: Buffer;
  /** Where the tarball goes in a site. The name follows the bytes, or npm would keep the copy that it has. */
  path: string;
  integrity: string;
}

export async function enginePackage(): Promise<EnginePackage> {
  const manifest: EnginePackage["manifest"] = JSON.parse(readFileSync(packageFile("package.json"), "utf8"));
  const tarball = await engineTarball();
  return {
    manifest,
    tarball,
    path: `${engineFolder}/labsite-${manifest.version}-${shortHash(tarball)}.tgz`,
    integrity: `sha512-${createHash("sha512").update(tarball).digest("base64")}`,
  };
}
