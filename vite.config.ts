import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { precompileValidators } from "./scripts/precompile-validators.ts";

// `vite build` bundles the engine into lib/. Content is no input here, so an edit never needs it.
export default defineConfig({
  plugins: [react(), precompileValidators()],
  base: "./",
  publicDir: false,
  builder: {},
  environments: {
    client: {
      build: {
        outDir: "lib/browser",
        assetsDir: "",
        cssCodeSplit: false,
        modulePreload: false,
        rolldownOptions: {
          input: { boot: "src/app/boot.ts", site: "src/app/browser-entry.tsx" },
          // Has Chrome compile each script as it arrives, rather than piece by piece while it runs.
          output: { postBanner: ({ name }) => (name === "boot" ? "" : "//# allFunctionsCalledOnLoad") },
        },
      },
    },
    ssr: {
      // One bundle starts much faster than the several hundred modules of the Markdown parser.
      resolve: {
        noExternal: true,
        external: ["sharp", "vite", "nodemailer"],
        mainFields: ["module", "main"],
      },
      define: { "process.env.NODE_ENV": '"production"' },
      build: {
        outDir: "lib/node",
        target: "node20",
        rolldownOptions: {
          input: { cli: "src/cli/main.ts", renderer: "src/app/prerender-entry.tsx" },
          output: { chunkFileNames: "[name]-[hash].js" },
        },
      },
    },
  },
});
