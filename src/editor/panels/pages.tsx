import { type ReactNode, useState } from "react";
import { fileLabel, scheduleOf } from "../wording/labels.ts";
import { jsonIn } from "../../core/edit/files.ts";
import { testPage } from "../controls/lab/tests.tsx";
import { pageChoices } from "../pickers/links.tsx";
import { matches } from "../pickers/picker.tsx";
import { useProblems } from "../state/checking.ts";
import { useFiles } from "../state/work.ts";
import { Button } from "../ui/icon.tsx";
import { Row } from "../ui/row.tsx";
import { SearchBox } from "../ui/search-box.tsx";
import { Matches } from "./find.tsx";
import { addPage } from "../actions/add-page.tsx";
import { fileOfRoute } from "../../core/read/inventory.ts";

export function PagesPanel(): ReactNode {
  const files = useFiles();
  const due = useProblems().filter(({ topic }) => topic === "review");
  const [typed, setTyped] = useState("");
  const pages = [
    ...pageChoices(files).map(({ value, label }) => ({ file: fileOfRoute(value), label, detail: value })),
    {
      file: "not-found.json",
      label: fileLabel("not-found.json", files),
      detail: "Shown for a wrong address",
    },
  ].filter(({ label, detail }) => matches(typed, label, detail));
  return (
    <>
      <p className="help">Click anything in the page to edit it, or choose a page here.</p>
      <div className="buttons">
        {[{ action: "Add a page" }, ...(testPage.isOffered(files) ? [testPage] : [])].map((sort) => (
          <Button key={sort.action} icon="plus" onClick={() => addPage(sort)}>
            {sort.action}
          </Button>
        ))}
      </div>
      <SearchBox label="Find a page" value={typed} onChange={setTyped} />
      <ul className="entries" hidden={pages.length === 0}>
        {pages.map(({ file, label, detail }) => (
          <li key={file}>
            <Row
              place={{ file, path: [] }}
              title={label}
              detail={detail}
              badge={due.some((each) => each.file === file) ? "Review due" : scheduleOf(jsonIn(files, file))}
            />
          </li>
        ))}
      </ul>
      <Matches sought={typed} />
    </>
  );
}
