// Writes every file that is derived from the schemas. With --check, only reports those that are stale.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { format, resolveConfig } from "prettier";
import { blockDefinitions } from "./generators/block-definitions.ts";
import { blockUnion } from "./generators/block-union.ts";
import { contentTypes } from "./generators/content-types.ts";
import { blockManual, siteManual } from "./generators/manuals.ts";

const generators: Record<string, () => string | Promise<string>> = {
  "schemas/block.schema.json": blockUnion,
  "src/model/content/content.generated.ts": contentTypes,
  "src/blocks/definitions.generated.ts": blockDefinitions,
  "docs/blocks.md": blockManual,
  "docs/site.md": siteManual,
};

for (const [filepath, generate] of Object.entries(generators)) {
  const wanted = await format(await generate(), { ...(await resolveConfig(filepath)), filepath });
  if (existsSync(filepath) && readFileSync(filepath, "utf8") === wanted) continue;
  if (process.argv.includes("--check")) {
    console.error(`${filepath} is out of date. Run: npm run generate`);
    process.exitCode = 1;
  } else {
    writeFileSync(filepath, wanted);
    console.log(`Wrote ${filepath}`);
  }
}
