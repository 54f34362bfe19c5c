import "./styles/base.css";
import "./styles/layout.css";
import "./styles/forms.css";
import type { ReactNode } from "react";
import { createRoot } from "react-dom/client";
import { Boundary } from "../engine/boundary.tsx";
import { elementIds } from "../model/site/element-ids.ts";
import { Folder } from "./backends/folder.ts";
import { GitHubHost } from "./backends/github/host.ts";
import { Repository } from "./backends/repository.ts";
import { StaffHost } from "./backends/staff/host.ts";
import { setup } from "./setup.ts";
import { Editor, Welcome } from "./shell/editor.tsx";
import { Dialogs } from "./ui/dialogs.tsx";

/** A page of the site that has opened or framed this one could read the token as it is filled in. */
function isWithinReach(): boolean {
  try {
    return top !== self || Boolean(window.opener?.document);
  } catch {
    return false;
  }
}

const { edits } = setup;

function findObstacle(): string | undefined {
  if (!isSecureContext) return "The editor works only at an address that starts with https.";
  // A host often serves the same files under a second name, which it shares with other sites.
  if ("url" in edits && edits.url && new URL(edits.url).origin !== location.origin)
    return `For safety, the editor runs only at ${edits.url}. Open it there.`;
  return isWithinReach()
    ? "For safety, the editor does not run when another page has opened it. Paste its address into a new tab."
    : undefined;
}

const obstacle = findObstacle();

const backend =
  "key" in edits
    ? new Folder(edits)
    : new Repository("repository" in edits ? new GitHubHost(edits) : new StaffHost());

// A picture that misses its field must not take the editor's place.
for (const type of ["dragover", "drop"] as const)
  addEventListener(type, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());

const notice = (text: string): ReactNode => (
  <Welcome title="Editor">
    <p role="alert">{text}</p>
  </Welcome>
);

createRoot(document.getElementById(elementIds.root) ?? document.body).render(
  obstacle ? (
    notice(obstacle)
  ) : (
    <Boundary fallback={notice("Something went wrong in the editor. Reload the page. Your work is kept.")}>
      <Editor backend={backend} />
      <Dialogs />
    </Boundary>
  ),
);
