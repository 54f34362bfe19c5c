import { mergeConfig, type UserConfig } from "vite";
import { precompileValidators } from "./scripts/precompile-validators.ts";
import { bundleConfig, editorPart, framePart } from "./src/build/bundle-config.ts";

// `vite build` bundles the engine into lib/. Content is no input here, so an edit never needs it.
export default mergeConfig(bundleConfig("lib"), {
  plugins: [precompileValidators()],
  environments: {
    editor: editorPart("lib/editor", { editor: "src/editor/entry.tsx" }),
    worker: editorPart("lib/worker", { worker: "src/editor/worker/entry.ts" }),
    frame: framePart("lib"),
    // The packages in this bundle are not installed with it, so their licences travel beside it.
    ssr: {
      build: { license: { fileName: "licenses.md" }, rolldownOptions: { input: { cli: "src/cli/main.ts" } } },
    },
    // What `import … from "labsite"` gives a program other than the engine's own commands, such as a test runner.
    exports: {
      consumer: "server",
      build: { outDir: "lib/exports", rolldownOptions: { input: "src/index.ts" } },
    },
  },
} satisfies UserConfig);
