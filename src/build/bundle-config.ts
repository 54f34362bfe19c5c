import { bundlerTargets } from "./browsers.ts";
import type { EnvironmentOptions, InlineConfig } from "vite";
import { packageFile } from "./package-files.ts";

/** Has all JSX, that of a site's own blocks too, go through engine/jsx-runtime.ts. */
export const ownJsxRuntime = {
  oxc: { jsx: { runtime: "automatic", importSource: "#labsite-jsx", development: false } },
  resolve: { alias: [{ find: /^#labsite-jsx.*/, replacement: packageFile("src/engine/jsx-runtime.ts") }] },
} satisfies InlineConfig;

/** Whatever configuration lies around an installed engine is somebody else's. */
export const ownConfigOnly: InlineConfig = {
  configFile: false,
  envDir: false,
  publicDir: false,
  logLevel: "warn",
  css: { postcss: {} },
  ...ownJsxRuntime,
};

/** How the engine is bundled into a folder: for the browser, and for prerendering in Node. */
export const bundleConfig = (folder: string): InlineConfig => ({
  ...ownConfigOnly,
  root: packageFile(),
  builder: {},
  // jotai's "use client" means nothing here.
  build: { emptyOutDir: true, rolldownOptions: { checks: { moduleLevelDirective: false } } },
  environments: {
    client: {
      build: {
        outDir: `${folder}/browser`,
        target: bundlerTargets,
        assetsDir: "",
        assetsInlineLimit: 0,
        // Every page inlines all the styles, so that following a link never waits for a style sheet.
        cssCodeSplit: false,
        modulePreload: false,
        manifest: "manifest.json",
        rolldownOptions: {
          input: {
            boot: packageFile("src/app/boot.ts"),
            notices: packageFile("src/app/notices-entry.ts"),
            site: packageFile("src/app/browser-entry.tsx"),
          },
        },
      },
    },
    ssr: {
      // Everything else is bundled, so a site does not install it. See "Installing as a package" in docs/deploying.md.
      resolve: {
        noExternal: true,
        external: ["sharp", "vite", "nodemailer", "libsql"],
        mainFields: ["module", "main"],
      },
      define: { "process.env.NODE_ENV": '"production"' },
      build: {
        outDir: `${folder}/node`,
        target: "node20",
        rolldownOptions: {
          input: { renderer: packageFile("src/app/prerender-entry.tsx") },
          output: { entryFileNames: "[name].mjs", chunkFileNames: "[name]-[hash].mjs" },
        },
      },
    },
  },
});

/** One part of the editor. Each is bundled apart from the site, so that it shares no file with a visitor's page. */
export const editorPart = (outDir: string, input: Record<string, string>): EnvironmentOptions => ({
  consumer: "client",
  // The Markdown parser's build for browsers needs a document, and a worker has none.
  resolve: { conditions: ["worker", "module", "browser", "production"] },
  build: {
    outDir,
    assetsDir: "",
    cssCodeSplit: false,
    modulePreload: false,
    chunkSizeWarningLimit: 2000,
    manifest: "manifest.json",
    rolldownOptions: {
      input,
      // The page uses a few small things of the core, and must not get the rest along with them.
      treeshake: { moduleSideEffects: (id) => !id.includes("/src/core/") },
      // The frame loads every block anyway.
      output: { codeSplitting: false },
    },
  },
});

/** The editor's frame draws the blocks, so it is bundled again for a site that has its own. */
export const framePart = (folder: string): EnvironmentOptions =>
  editorPart(`${folder}/frame`, { frame: packageFile("src/editor/iframe/entry.tsx") });
