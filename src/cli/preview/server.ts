import { resolve } from "node:path";
import { getRequestListener } from "@hono/node-server";
import { createServer, isCSSRequest, type Plugin } from "vite";
import { previewEvents } from "../../model/api/preview.ts";
import { paths } from "../../model/site/routes.ts";
import { withBreakpoints } from "../../core/styles/breakpoints.ts";
import { packageFile } from "../../build/package-files.ts";
import { ownConfigOnly } from "../../build/bundle-config.ts";
import { blocksFolderOf } from "../../build/own-blocks/find.ts";
import { isOwnList, ownBlocksPlugin } from "../../build/own-blocks/plugin.ts";
import { realPath } from "../../build/real-path.ts";
import { answerFor } from "./answers.ts";
import { browserPackages } from "./browser-packages.ts";
import type { LiveContent } from "./live-content.ts";
import { previewRoutes } from "./routes.ts";

/** Serves the content beside the engine, and tells open pages when it has changed. */
function contentPlugin(content: LiveContent, cacheFolder: string): Plugin {
  return {
    name: "labsite-content",
    configureServer({ middlewares, ws }) {
      const answer = getRequestListener(previewRoutes(content, cacheFolder).fetch);
      middlewares.use((request, response, next) =>
        request.url?.startsWith(paths.engine) ? next() : void answer(request, response),
      );
      ws.on(previewEvents.ask, async (route: unknown, client) =>
        client.send(previewEvents.answer, await answerFor(content, String(route))),
      );
      content.onLoad(() => ws.send(previewEvents.changed));
    },
  };
}

/** Has vite serve some modules afresh, whenever a load of the content changes what is written into them. */
function reloadWhenChanged(
  content: LiveContent,
  read: () => string,
  isAffected: (id: string) => boolean,
): Plugin["configureServer"] {
  let before = "";
  return ({ environments: { client } }) =>
    content.onLoad(() => {
      const now = read();
      const modules = now === before ? [] : [...client.moduleGraph.idToModuleMap];
      for (const [id, module] of modules) if (isAffected(id)) void client.reloadModule(module);
      before = now;
    });
}

/** Writes the site's breakpoints into the engine's styles. */
function breakpointsPlugin(content: LiveContent): Plugin {
  const written = (css: string): string =>
    content.current ? withBreakpoints(css, content.current.site.shared.layout) : css;
  return {
    name: "labsite-breakpoints",
    enforce: "pre",
    transform: (code, id) => (isCSSRequest(id) ? written(code) : undefined),
    configureServer: reloadWhenChanged(content, () => written("(--phone)(--desktop)"), isCSSRequest),
  };
}

function ownListPlugin(content: LiveContent): Plugin {
  const components = (): Map<string, string> => content.current?.setup.components ?? new Map();
  return {
    ...ownBlocksPlugin(components),
    configureServer: reloadWhenChanged(content, () => [...components()].join(), isOwnList),
  };
}

/** Starts vite on the engine's sources, and resolves to its address. */
export async function startPreviewServer(
  content: LiveContent,
  port: number,
  cacheFolder: string,
): Promise<string> {
  // vite picks React's build by this, and only the development build gives warnings.
  Object.assign(process.env, { NODE_ENV: "development" });
  const [root, cacheDir] = [packageFile("src"), resolve(cacheFolder, "vite")];
  const blocksFolder = realPath(blocksFolderOf(content.folder));
  const server = await createServer({
    ...ownConfigOnly,
    root,
    cacheDir,
    base: paths.engine,
    appType: "custom",
    clearScreen: false,
    optimizeDeps: { include: browserPackages(blocksFolder), noDiscovery: true },
    plugins: [contentPlugin(content, cacheFolder), breakpointsPlugin(content), ownListPlugin(content)],
    server: {
      host: "127.0.0.1",
      port,
      strictPort: true,
      cors: false,
      fs: { allow: [root, cacheDir, blocksFolder] },
      // vite would have an installed engine's styles cached for good, with the breakpoints of the day.
      headers: { "Cache-Control": "no-cache" },
    },
  });
  await server.listen().catch(async (error: Error) => {
    await server.close();
    throw new Error(`${error.message}. Choose another port with --port.`);
  });
  return `http://localhost:${new URL(server.resolvedUrls?.local[0] ?? "").port}`;
}
