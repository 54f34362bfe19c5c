// Which files of a folder a build wrote. No other may ever be deleted or written over.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { isList, isRecord } from "../../model/content/json.ts";
import { paths } from "../../model/site/routes.ts";

/** Lists them, by their addresses. */
export const recordAddress = "/.labsite-files.json";

/** Every file below a folder, by its address. */
export function addressesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => `/${relative(folder, join(parentPath, name)).replaceAll("\\", "/")}`);
}

function jsonIn(file: string): unknown {
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch {
    return undefined;
  }
}

/** The first release kept no record, but what it wrote follows from its pages' data and its hashed names. */
function ofFirstRelease(folder: string, redirects: object): string[] {
  const assets = addressesIn(join(folder, paths.assets)).map((address) => `/assets${address}`);
  const routes = assets.flatMap((address) => /^\/assets\/pages(\/.+)\.json$/.exec(address)?.[1] ?? []);
  return [
    ..."/index.html /404.html /favicon.ico /robots.txt /sitemap.xml".split(" "),
    paths.manifest,
    paths.news,
    paths.searchIndex,
    ...[...routes, ...Object.keys(redirects)].flatMap((route) => [`${route}.html`, `${route}/index.html`]),
    ...assets.filter((address) =>
      /^\/assets\/(pages\/.+\.json|engine\/.+-[\w-]{8,12}\.(js|woff2)|media\/[a-z\d-]+-[\da-f]{12}[-.][^/]+)$/.test(
        address,
      ),
    ),
  ].flatMap((address) => [address, `${address}.gz`, `${address}.br`]);
}

function listedIn(folder: string): unknown[] | undefined {
  const record = jsonIn(join(folder, recordAddress));
  if (isList(record)) return record;
  const manifest = jsonIn(join(folder, paths.manifest));
  const isBuilds = isRecord(manifest) && manifest.format === 1 && "contentSecurityPolicy" in manifest;
  return isBuilds && isRecord(manifest.redirects) ? ofFirstRelease(folder, manifest.redirects) : undefined;
}

/** Nothing if the folder holds no build. */
export function builtFiles(folder: string): Set<string> | undefined {
  const addresses = listedIn(folder)?.filter((address) => typeof address === "string");
  return addresses && new Set(addresses.filter((address) => !/(^|[/\\])\.\.([/\\]|$)/.test(address)));
}
