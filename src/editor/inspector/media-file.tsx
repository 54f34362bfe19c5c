import type { ReactNode } from "react";
import { Button } from "../ui/icon.tsx";
import { withChanges } from "../../core/edit/files.ts";
import { extensionOf } from "../../core/media/inspect.ts";
import { deleteFile } from "../actions/file-actions.tsx";
import { isPicture, Thumbnail } from "../media/thumbnail.tsx";
import { UploadButton } from "../media/upload-button.tsx";
import { prepareUpload } from "../media/uploads.ts";
import { freeMediaPath, usesOfMedia, withMediaRenamed } from "../../core/edit/media-names.ts";
import { stemOf } from "../../core/edit/names.ts";
import { placeKey } from "../../model/content/place.ts";
import { mediaUrl } from "../media/addresses.ts";
import { definitions } from "../setup.ts";
import { goTo, showStatus } from "../state/view.ts";
import { change, filesAtom, store, useFiles } from "../state/work.ts";
import { DialogForm, Input } from "../ui/dialog-form.tsx";
import { ask } from "../ui/dialogs.tsx";
import { Row } from "../ui/row.tsx";
import { ProblemList, useProblemsAt } from "../ui/problems.tsx";
import { fileLabel, trailText } from "../wording/labels.ts";

/** A document is handed to the computer, since at the editor's address nothing of the content may run. */
function openFile(path: string, bytes: Uint8Array): void {
  const name = path.replace(/.*\//, "");
  if (isPicture(path))
    return void ask(
      name,
      () => <img className="whole-picture" src={mediaUrl(path, bytes)} alt={name} />,
      true,
    );
  const href = URL.createObjectURL(new Blob([new Uint8Array(bytes)], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

async function renameFile(path: string): Promise<void> {
  const to = await ask<string>("Rename the file", (answer) => (
    <DialogForm
      action="Rename"
      onSubmit={(valueOf) => answer(freeMediaPath(path, valueOf("name"), store.get(filesAtom)))}
    >
      <Input
        name="name"
        label="Name"
        defaultValue={stemOf(path)}
        help="The site follows, and a download's old address keeps working."
      />
    </DialogForm>
  ));
  if (!to || to === path) return;
  change((files, saved) => withMediaRenamed(files, path, to, { saved, definitions }));
  goTo({ file: to, path: [] });
}

function Uses({ path }: { path: string }): ReactNode {
  const files = useFiles();
  const uses = usesOfMedia(path, files, definitions);
  return (
    <>
      <h3>Where it is used</h3>
      {uses.length === 0 && <p className="help">Nowhere, so it is not published.</p>}
      <ul className="entries" hidden={uses.length === 0}>
        {uses.map((field) => (
          <li key={placeKey(field)}>
            <Row place={field} title={fileLabel(field.file, files)} detail={trailText(field, files)} />
          </li>
        ))}
      </ul>
    </>
  );
}

/** The form for a picture, a download or another binary file. */
export function MediaFileForm({ path }: { path: string }): ReactNode {
  const files = useFiles();
  const [stored, isMedia] = [files.get(path), path.startsWith("media/")];
  async function replace(file: File): Promise<void> {
    const { name, bytes } = await prepareUpload(file);
    if (extensionOf(name) !== extensionOf(path).replace("jpeg", "jpg"))
      throw new Error(
        "The new version has to be the same kind of file. To use another kind, click the old one in the page.",
      );
    change((before) => withChanges(before, [[path, bytes]]));
    showStatus(`Replaced ${fileLabel(path, files)}.`);
  }
  return (
    <>
      <div className="drop-zone">
        <Thumbnail path={path} bytes={stored} />
        <div className="buttons">
          <Button icon="external-link" onClick={() => stored && openFile(path, stored)}>
            Open
          </Button>
          <UploadButton onFile={replace}>New version</UploadButton>
          {isMedia && (
            <Button icon="pencil" onClick={() => renameFile(path)}>
              Rename
            </Button>
          )}
          <Button icon="trash-2" onClick={() => deleteFile(path)}>
            Delete
          </Button>
        </div>
      </div>
      <p className="help">
        A new version takes its place everywhere, and links that customers have still work.
      </p>
      <ProblemList problems={useProblemsAt({ file: path, path: [] })} />
      {isMedia && <Uses path={path} />}
    </>
  );
}
