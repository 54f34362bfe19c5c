import standalone from "ajv/dist/standalone/index.js";
import type { Plugin } from "vite";
import { shippedBlocks } from "../src/blocks/definitions.generated.ts";
import { newAjv, inlineRefs } from "../src/core/validate/compile.ts";
import { schemasOf } from "../src/core/validate/validators.ts";
import { fileSchemas } from "../src/core/schema/schemas.ts";

function precompiled(): string {
  const files = [...Object.keys(fileSchemas), ...[...shippedBlocks.keys()].map((type) => `blocks/${type}`)];
  const names = files.map((_, index) => `validator${index}`);
  const ajv = newAjv({ code: { source: true, esm: true } });
  schemasOf(shippedBlocks).forEach((schema, index) => ajv.addSchema(inlineRefs(schema), names[index]));
  return [
    ...files.map((file, index) => `import source${index} from "../../../schemas/${file}.schema.json";`),
    standalone(ajv, Object.fromEntries(names.map((name) => [name, name]))),
    `export const precompiled = [${names.map((name, index) => `[source${index}, ${name}]`).join()}];`,
  ].join("\n");
}

/** Compiles the schemas while bundling. Done on each run, that would be a quarter of a check. */
export const precompileValidators = (): Plugin => ({
  name: "labsite-precompile-validators",
  enforce: "pre",
  load: (id) => (id.endsWith("/src/core/validate/precompiled.ts") ? precompiled() : undefined),
});
