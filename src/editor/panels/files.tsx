import { useAtomValue } from "jotai";
import { type ReactNode, useState } from "react";
import { isContentPath } from "../../core/read/file-source.ts";
import { extensionOf } from "../../core/media/inspect.ts";
import { fileLabel } from "../fields/words.ts";
import { pathsIn, withChanges } from "../files/files.ts";
import { ProblemList, useProblemsAt } from "../inspector/problems.tsx";
import { Thumbnail } from "../media/thumbnail.tsx";
import { UploadButton } from "../media/upload-button.tsx";
import { freePath, prepared } from "../media/uploads.ts";
import { matches } from "../pickers/picker.tsx";
import { goTo, say } from "../state/view.ts";
import { change, filesAtom } from "../state/work.ts";
import { Button } from "../ui/icon.tsx";
import { Row } from "../ui/row.tsx";
import { SearchBox } from "../ui/search-box.tsx";
import { deleteFile } from "./file-actions.tsx";

async function add(file: File): Promise<void> {
  const upload = await prepared(file);
  change((files) => withChanges(files, [[freePath(upload, files), upload.bytes]]));
  say(`Added ${upload.name}.`);
}

/** Whoever asks for such a file looks for its exact name and bytes. */
async function addAtRoot(file: File): Promise<void> {
  const [path, bytes] = [`root/${file.name}`, new Uint8Array(await file.arrayBuffer())];
  if (!isContentPath(path)) throw new Error(`${file.name} cannot be the name of a file on the site.`);
  change((files) => withChanges(files, [[path, bytes]]));
  goTo({ file: path, path: [] });
}

/** One file that is no text. */
export function FileEntry({ path }: { path: string }): ReactNode {
  const files = useAtomValue(filesAtom);
  async function replace(file: File): Promise<void> {
    const { name, bytes } = await prepared(file);
    if (extensionOf(name) !== extensionOf(path).replace("jpeg", "jpg"))
      throw new Error(
        "The new version has to be the same kind of file. To use another kind, click the old one in the page.",
      );
    change((before) => withChanges(before, [[path, bytes]]));
    say(`Replaced ${fileLabel(path, files)}.`);
  }
  return (
    <>
      <div className="drop-zone">
        <Thumbnail path={path} bytes={files.get(path)} />
        <div className="buttons">
          <UploadButton onFile={replace}>New version</UploadButton>
          <Button icon="trash-2" onClick={() => deleteFile(path)}>
            Delete
          </Button>
        </div>
      </div>
      <p className="help">
        A new version takes its place everywhere, and links that customers have still work.
      </p>
      <ProblemList problems={useProblemsAt({ file: path, path: [] })} />
    </>
  );
}

export function FilesPanel(): ReactNode {
  const files = useAtomValue(filesAtom);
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
