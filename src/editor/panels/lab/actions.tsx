// What the buttons around the table do.
import { suggestName } from "../../../core/edit/names.ts";
import { freeRoute } from "../../../core/edit/pages.ts";
import type { Files } from "../../../core/edit/files.ts";
import type { SheetFormat } from "../../../core/lab/spreadsheet/sheet-file.ts";
import { withCells, withRowAsPage, withRowsDeleted } from "../../../core/lab/table/table-edits.ts";
import { type TestEdit, withTestEdits } from "../../../core/lab/table/write-tests.ts";
import type { WrittenTest } from "../../../core/lab/table/written-tests.ts";
import { formatCount } from "../../../core/problems/phrasing.ts";
import { fileOfRoute } from "../../../core/read/inventory.ts";
import { definitions } from "../../setup.ts";
import { goTo, showStatus } from "../../state/view.ts";
import { change, filesAtom, store } from "../../state/work.ts";
import { DialogForm, Input, Select } from "../../ui/dialog-form.tsx";
import { ask, askToConfirm } from "../../ui/dialogs.tsx";
import { enterCells } from "./cells.tsx";
import { PriceDialog } from "./price-dialog.tsx";

/** For an edit that a dialog has worked out from earlier files. Other people's changes may have moved its tests. */
function changeUnlessOvertaken(earlier: Files, edit: (files: Files) => Files): void {
  if (store.get(filesAtom) !== earlier)
    throw new Error("The tests have just been changed, so nothing was done. Try again.");
  change(edit);
}

type Choices = [value: string, label: string][];

/** Resolves to the new test's code or name. */
export const addRow = (sectors: Choices): Promise<string | undefined> =>
  ask<string>("Add a test without a page", (answer) => (
    <DialogForm
      action="Add"
      onSubmit={(valueOf) => {
        enterCells([
          {
            cells: (["code", "name", "sector", "price"] as const).map((column) => [column, valueOf(column)]),
          },
        ]);
        answer(valueOf("code") || valueOf("name"));
      }}
    >
      <Input name="code" label="Code" help="Links and spreadsheets know the test by it." required={false} />
      <Input name="name" label="Name" />
      <Select name="sector" label="Sector" choices={sectors} />
      <Input name="price" label="Price" help="A number, or words such as on request." required={false} />
    </DialogForm>
  ));

export async function changePrices(tests: WrittenTest[]): Promise<void> {
  const files = store.get(filesAtom);
  const title = `Change the prices of ${formatCount(tests.length, "test")}`;
  const edits = await ask<TestEdit[]>(title, (answer) => <PriceDialog tests={tests} onDone={answer} />);
  if (!edits) return;
  changeUnlessOvertaken(files, (all) => withTestEdits(all, edits));
  showStatus(`Changed ${formatCount(edits.length, "price")}.`);
}

export async function markTests(tests: WrittenTest[], marks: Choices): Promise<void> {
  const files = store.get(filesAtom);
  const mark = await ask<string>(`Mark ${formatCount(tests.length, "test")}`, (answer) => (
    <DialogForm action="Mark" onSubmit={(valueOf) => answer(valueOf("mark"))}>
      <Select name="mark" label="Accredited" choices={marks} />
    </DialogForm>
  ));
  if (mark === undefined) return;
  changeUnlessOvertaken(files, (all) =>
    withCells(
      all,
      tests.map((test) => ({ test, cells: [["accredited", mark]] })),
      definitions,
    ),
  );
  showStatus(`Marked ${formatCount(tests.length, "test")}.`);
}

export async function deleteRows(selected: WrittenTest[]): Promise<void> {
  const [files, rows] = [store.get(filesAtom), selected.filter(({ page }) => page === undefined)];
  const others =
    selected.length > rows.length
      ? " The selected tests that have a page stay, and are deleted with their page."
      : "";
  const count = formatCount(rows.length, "test");
  if (!(await askToConfirm(`Delete ${count}?`, `Undo brings them back.${others}`, "Delete"))) return;
  changeUnlessOvertaken(files, (all) => withRowsDeleted(all, rows, definitions));
  showStatus(`Deleted ${count}.`);
}

export async function giveRowAPage(row: WrittenTest): Promise<void> {
  const files = store.get(filesAtom);
  const route = await ask<string>(`Give “${row.cells.name}” a page`, (answer) => (
    <DialogForm
      action="Add the page"
      onSubmit={(valueOf) => {
        const page = { route: freeRoute(valueOf("address"), files), description: valueOf("description") };
        changeUnlessOvertaken(files, (all) => withRowAsPage(all, row, page, definitions));
        answer(page.route);
      }}
    >
      <Input
        name="description"
        label="Description"
        help="One or two sentences, for the top of the page and for search engines."
      />
      <Input name="address" label="Address" defaultValue={`/${suggestName(row.cells.name)}`} />
    </DialogForm>
  ));
  if (route) goTo({ file: fileOfRoute(route), path: [] });
}

export async function importTests(file: File): Promise<void> {
  const [{ readSheets, refuseLargeFile }, { ImportDialog }] = await Promise.all([
    import("../../../core/lab/spreadsheet/sheet-file.ts"),
    import("./import-dialog.tsx"),
  ]);
  refuseLargeFile(file.size);
  const sheets = await readSheets(new Uint8Array(await file.arrayBuffer()));
  const summary = await ask<string>(
    `Import ${file.name}`,
    (answer) => <ImportDialog sheets={sheets} onDone={answer} />,
    true,
  );
  if (summary) showStatus(`Imported: ${summary}.`);
}

export async function exportTests(format: SheetFormat): Promise<void> {
  const { allWrittenTests, writeSheet } = await import("../../../core/lab/spreadsheet/sheet-file.ts");
  const bytes = await writeSheet(allWrittenTests(store.get(filesAtom), definitions), format);
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: `tests.${format}` }).click();
  // Safari reads the address only after the click has been handled.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
