import { editorPaths } from "../../model/api/editor.ts";
import { quote } from "../problems/phrasing.ts";
import { takenRoutes } from "../read/content.ts";
import { nodeAt } from "../read/json-node.ts";
import type { Context } from "../resolve/context.ts";

/** The address is the editor's only in a site that publishes it, so that an older site keeps its page. */
export function checkEditorAddress({ content, problems }: Context): void {
  const editor = nodeAt(content.documents.get("site.json"), "editor");
  const ofRootFiles = [...content.files.keys()].map(
    (path) => /^root(\/.+?)(\/index)?\.html$/.exec(path)?.[1],
  );
  if (
    !editor ||
    ![...takenRoutes(content), ...ofRootFiles].some((route) => route?.toLowerCase() === editorPaths.page)
  )
    return;
  const message = `The editor would stand at ${quote(editorPaths.page)}, and the site uses that address already.`;
  problems.error(editor, message, "Rename that page, or delete that old address from redirects.json.", {
    formHint: "Rename that page, or delete that old address.",
  });
}
