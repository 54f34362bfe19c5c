import { Fragment, type ReactNode } from "react";
import { topFiles } from "../../core/read/inventory.ts";
import { fileKindOf, fileSchemas } from "../../core/schema/schemas.ts";
import { fileLabel } from "../wording/labels.ts";
import { pathsIn } from "../../core/edit/files.ts";
import { useFiles } from "../state/work.ts";
import { Button } from "../ui/icon.tsx";
import { Row } from "../ui/row.tsx";
import { addSharedFile, sharedFolders } from "../actions/add-shared-file.tsx";

/** Lists the content other than pages: the site's settings, forms, shared questions and long texts. */
export function SitePanel(): ReactNode {
  const files = useFiles();
  const list = (paths: string[], isDescribed = false): ReactNode => (
    <ul className="entries" hidden={paths.length === 0}>
      {paths.map((file) => (
        <li key={file}>
          <Row
            place={{ file, path: [] }}
            title={fileLabel(file, files)}
            detail={isDescribed ? fileSchemas[fileKindOf(file)].description : undefined}
          />
        </li>
      ))}
    </ul>
  );
  return (
    <>
      {list(
        topFiles.filter((file) => fileKindOf(file) !== "page"),
        true,
      )}
      {(["forms", "faqs", "text"] as const).map((folder) => (
        <Fragment key={folder}>
          <h3>{sharedFolders[folder].name}</h3>
          {list(pathsIn(files, folder))}
          <Button className="button quiet" icon="plus" onClick={() => addSharedFile(folder)}>
            {sharedFolders[folder].action}
          </Button>
        </Fragment>
      ))}
    </>
  );
}
