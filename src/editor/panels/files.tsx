import { type ReactNode, useState } from "react";
import { isContentPath } from "../../core/read/file-source.ts";
import { fileLabel } from "../wording/labels.ts";
import { pathsIn, withChanges } from "../../core/edit/files.ts";
import { Thumbnail } from "../media/thumbnail.tsx";
import { UploadButton } from "../media/upload-button.tsx";
import { prepareUpload } from "../media/uploads.ts";
import { matches } from "../pickers/picker.tsx";
import { goTo, showStatus } from "../state/view.ts";
import { change, useFiles } from "../state/work.ts";
import { Row } from "../ui/row.tsx";
import { SearchBox } from "../ui/search-box.tsx";
import { type NewMedia, withMediaAdded } from "../../core/edit/media.ts";
import { formatCount } from "../../core/problems/phrasing.ts";
import { messageOf } from "../ui/dialogs.tsx";

/** One that cannot be taken keeps none of the others out. */
async function add(...chosen: File[]): Promise<void> {
  const [uploads, failures]: [NewMedia[], string[]] = [[], []];
  for (const file of chosen) {
    if (chosen.length > 1) showStatus(`Reading ${file.name}…`);
    await prepareUpload(file).then(
      (upload) => uploads.push(upload),
      (error: unknown) => failures.push(messageOf(error)),
    );
  }
  change((files) => uploads.reduce((all, upload) => withMediaAdded(all, upload)[0], files));
  const added = `Added ${uploads.length === 1 ? uploads[0]?.name : formatCount(uploads.length, "file")}.`;
  if (chosen.length > 1 || uploads.length > 0) showStatus(added);
  if (failures.length > 0) throw new Error([...failures, ...(uploads.length > 0 ? [added] : [])].join("\n"));
}

/** Adds a file to the root folder unchanged, since services that ask for one expect its exact name and bytes. */
async function addAtRoot(file: File): Promise<void> {
  const [path, bytes] = [`root/${file.name}`, new Uint8Array(await file.arrayBuffer())];
  if (!isContentPath(path)) throw new Error(`${file.name} cannot be the name of a file on the site.`);
  change((files) => withChanges(files, [[path, bytes]]));
  goTo({ file: path, path: [] });
}

export function FilesPanel(): ReactNode {
  const files = useFiles();
  const [typed, setTyped] = useState("");
  const paths = [...pathsIn(files, "root"), ...pathsIn(files, "media")].filter((path) =>
    matches(typed, path),
  );
  return (
    <>
      <div className="buttons">
        <UploadButton multiple onFile={add}>
          Add pictures or documents
        </UploadButton>
      </div>
      <SearchBox label="Find a file" value={typed} onChange={setTyped} />
      <ul className="entries with-thumbnails" hidden={paths.length === 0}>
        {paths.map((file) => (
          <li key={file}>
            <Thumbnail path={file} bytes={files.get(file)} />
            <Row
              place={{ file, path: [] }}
              title={fileLabel(file, files)}
              detail={file.startsWith("root/") ? "At the root" : undefined}
            />
          </li>
        ))}
      </ul>
      {typed && paths.length === 0 && (
        <p className="help" role="status">
          No file has this name.
        </p>
      )}
      <p className="help">
        A search engine may ask you to publish a file at the root of the site, to show that it is yours.
      </p>
      <div className="buttons">
        <UploadButton onFile={addAtRoot}>Add a file at the root</UploadButton>
      </div>
    </>
  );
}
