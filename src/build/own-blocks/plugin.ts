import type { Plugin } from "vite";
import { packageFile } from "../package-files.ts";

export const isOwnList = (id: string): boolean => /\/src\/blocks\/own\.ts(\?|$)/.test(id);

/** Adds a site's components to the list of blocks, and lets them share the engine and its React. */
export function ownBlocksPlugin(components: () => Map<string, string>): Plugin {
  return {
    name: "labsite-own-blocks",
    enforce: "pre",
    config: () => ({
      resolve: {
        alias: [{ find: /^labsite$/, replacement: packageFile("src/index.ts") }],
        dedupe: ["react", "react-dom"],
      },
    }),
    load(id) {
      if (!isOwnList(id)) return undefined;
      const entries = [...components()].map(
        ([type, file]) => `${JSON.stringify(type)}: onDemand(() => import(${JSON.stringify(file)}))`,
      );
      return `import { onDemand } from "../engine/registry.tsx"; export const ownBlocks = { ${entries.join()} };`;
    },
  };
}
