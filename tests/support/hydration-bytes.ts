import { gzipSync } from "node:zlib";

/** The gzipped size of a built site's inline script, its entry script and all that the entry imports at once. */
export function hydrationBytes(read: (address: string) => string, route: string): number {
  const [, entry = "", boot = ""] =
    /<script data-script="([^"]+)"[^>]*>(.*?)<\/script>/s.exec(read(`${route}.html`)) ?? [];
  const needed = new Set([entry]);
  for (const script of needed) {
    for (const [, name] of read(script).matchAll(/(?:from|import)\s*["'`]\.\/([^"'`]+)["'`]/g))
      needed.add(`/assets/engine/${name}`);
  }
  return [boot, ...[...needed].map(read)].reduce((sum, script) => sum + gzipSync(script).length, 0);
}
