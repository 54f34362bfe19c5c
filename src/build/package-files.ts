import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

/** A file of this package. The module sits two folders deep, in src/build and in lib/node alike. */
export const packageFile = (...path: string[]): string => join(import.meta.dirname, "..", "..", ...path);

/** A file of an installed package. */
export const dependencyFile = (name: string): string => createRequire(import.meta.url).resolve(name);

/** What the blocks' examples show. */
export const exampleDrawing = (): string => readFileSync(packageFile("schemas", "example.svg"), "utf8");
