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
import { withMediaAdded } from "../../core/edit/media.ts";

async function add(file: File): Promise<void> {
  const upload = await prepareUpload(file);
  change((files) => withMediaAdded(files, upload)[0]);
  showStatus(`Added ${upload.name}.`);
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
        <UploadButton onFile={add}>Add a picture or document</UploadButton>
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
      <p className="help">
        A search engine may ask you to publish a file at the root of the site, to show that it is yours.
      </p>
      <div className="buttons">
        <UploadButton onFile={addAtRoot}>Add a file at the root</UploadButton>
      </div>
    </>
  );
}
