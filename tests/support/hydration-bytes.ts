import { gzipSync } from "node:zlib";

/** The gzipped size of the scripts that a page hydrates with: the inline one, the entry, its blocks' and their imports. */
export function hydrationBytes(read: (address: string) => string, route: string): number {
  const [, attributes = "", boot = ""] =
    /<script( data-script=[^>]*)>(.*?)<\/script>/s.exec(read(`${route}.html`)) ?? [];
  const needed = new Set(attributes.match(/\/[^" ]+\.js(?=[" ])/g));
  for (const script of needed) {
    for (const [, name] of read(script).matchAll(/(?:from|import)\s*["'`]\.\/([^"'`]+)["'`]/g))
      needed.add(`/assets/engine/${name}`);
  }
  return [boot, ...[...needed].map(read)].reduce((sum, script) => sum + gzipSync(script).length, 0);
}
