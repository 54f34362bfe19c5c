import { readFileSync } from "node:fs";
import { editorPaths, type EditorSetup } from "../../model/api/editor.ts";
import { elementIds } from "../../model/site/element-ids.ts";
import { readBundle } from "../browser-bundle.ts";
import { fontFile } from "../engine.ts";
import { inlineJson, tag } from "../output/html.ts";
import type { OwnBlocks } from "../own-blocks/find.ts";
import { dependencyFile, exampleDrawing, packageFile } from "../package-files.ts";
import { shortHash } from "../short-hash.ts";
import { editorDocument, policyMetaTag } from "./document.ts";
import type { LoadOptions } from "../../core/resolve/context.ts";

export interface EditorFiles {
  page: string;
  /** By address. */
  files: Map<string, string | Buffer>;
}

/** At an address of its own, the editor may read one file of the public site, and nothing else there. */
function connectPolicy(edits: EditorSetup["edits"]): string {
  if (!("repository" in edits)) return "connect-src 'self'";
  const { liveCommitAddress = "" } = edits;
  return `connect-src 'self' https://api.github.com${URL.canParse(liveCommitAddress) ? ` ${liveCommitAddress}` : ""}`;
}

/** The editor, which holds nothing of the content. */
export async function editorFiles(
  edits: EditorSetup["edits"],
  basePath: string,
  { definitions, components, host, settings = {} }: LoadOptions & Pick<OwnBlocks, "components">,
): Promise<EditorFiles> {
  const editor = readBundle(packageFile("lib", "editor"));
  const worker = readBundle(packageFile("lib", "worker"));
  const frame =
    components.size > 0
      ? await (await import("../own-blocks/bundle.ts")).bundleEditorFrame(components)
      : readBundle(packageFile("lib", "frame"));
  const scripts = [...editor.scripts, ...worker.scripts, ...frame.scripts];
  const files: EditorFiles["files"] = new Map(
    scripts.map(([name, script]) => [editorPaths.files + name, script]),
  );
  const addressOf = (name: string): string => basePath + editorPaths.files + name;
  function addHashedFile(name: string, data: string | Buffer): string {
    const hashed = name.replace(".", `-${shortHash(data)}.`);
    files.set(editorPaths.files + hashed, data);
    return addressOf(hashed);
  }
  const script = (name: string): string =>
    `${tag("script", { type: "module", src: addressOf(name) })}</script>`;
  // The frame writes the site's breakpoints into its styles before it uses them.
  const frameHead = [
    policyMetaTag([]),
    `<style media="not all">${frame.styles}</style>`,
    script(frame.scriptOf("/entry.tsx")),
  ];
  const setup: EditorSetup = {
    edits,
    addresses: {
      worker: addressOf(worker.scriptOf("/worker/entry.ts")),
      frame: addHashedFile("frame.html", editorDocument("Preview", frameHead)),
      font: addHashedFile("inter.woff2", readFileSync(fontFile())),
      icons: addHashedFile("icons.json", JSON.stringify([...host.icons])),
      iconTags: addHashedFile("icon-tags.json", readFileSync(dependencyFile("lucide-static/tags.json"))),
    },
    ownBlocks: [...definitions].filter(([type]) => components.has(type)),
    exampleDrawing: exampleDrawing(),
    settings: Object.fromEntries(Object.entries(settings).filter(([name]) => /^(SITE|VIDEO)_URL/.test(name))),
  };
  const head = [
    // The library that writes a large spreadsheet packs it in a worker of its own making.
    policyMetaTag([connectPolicy(edits), "frame-src 'self'", "worker-src 'self' blob:"]),
    `<style>@font-face{font-family:Inter;font-weight:100 900;font-display:swap;src:url(${setup.addresses.font})}${editor.styles}</style>`,
    script(editor.scriptOf("/editor/entry.tsx")),
  ];
  const body = [
    "<noscript>The editor needs JavaScript.</noscript>",
    `<script id="${elementIds.data}" type="application/json">${inlineJson(JSON.stringify(setup))}</script>`,
  ];
  return { page: editorDocument("Editor", head, body), files };
}
