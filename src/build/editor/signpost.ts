import { escapeHtml } from "../../model/content/wording.ts";
import { tag } from "../output/html.ts";
import { cspHash } from "../output/security-policy.ts";
import { editorDocument, policyMetaTag } from "./document.ts";
import type { EditorFiles } from "./files.ts";

const styles =
  "main{max-width:34rem;margin:10vh auto;padding:1rem;font:1.05rem/1.55 system-ui,sans-serif;overflow-wrap:anywhere}";

/** A reviewer's link names its proposal after the #. */
const passHashScript = "document.links[0].hash=location.hash";

const linkToEditor = (url: string): string[] => [
  "<h1>The editor has an address of its own</h1>",
  `<p>Open it at ${tag("a", { href: url })}${escapeHtml(new URL(url).host)}</a>, and bookmark it there.</p>`,
  "<p>Type your token only at that address, and never at this one.</p>",
  `<script>${passHashScript}</script>`,
];

const noEditorNotice = [
  "<h1>You cannot sign in here</h1>",
  "<p>Programs other than the editor can run at this address, and could read your token. So never type it here.</p>",
  "<p>Ask whoever looks after the site to give the editor an address of its own. Until then, you can change the site's files on GitHub.</p>",
];

/** The page at /edit in a site where nobody may sign in. `url` is the editor's own address. */
export const signpost = (url: string | undefined): EditorFiles => ({
  page: editorDocument(
    "Editor",
    [policyMetaTag([], cspHash(passHashScript)), `<style>${styles}</style>`],
    ["<main>", ...(url ? linkToEditor(url) : noEditorNotice), "</main>"],
  ),
  files: new Map(),
});
