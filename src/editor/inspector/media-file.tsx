import type { ReactNode } from "react";
import { Button } from "../ui/icon.tsx";
import { withChanges } from "../../core/edit/files.ts";
import { extensionOf } from "../../core/media/inspect.ts";
import { deleteFile } from "../actions/file-actions.tsx";
import { Thumbnail } from "../media/thumbnail.tsx";
import { UploadButton } from "../media/upload-button.tsx";
import { prepareUpload } from "../media/uploads.ts";
import { showStatus } from "../state/view.ts";
import { change, useFiles } from "../state/work.ts";
import { ProblemList, useProblemsAt } from "../ui/problems.tsx";
import { fileLabel } from "../wording/labels.ts";

/** The form for a picture, a download or another binary file. */
export function MediaFileForm({ path }: { path: string }): ReactNode {
  const files = useFiles();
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
