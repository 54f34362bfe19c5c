import { atom, useAtom } from "jotai";
import { type ReactNode, useCallback, useMemo, useRef, useState } from "react";
import type { Files } from "../../../core/edit/files.ts";
import { type Column, columns, headingOf, textOfFact } from "../../../core/lab/table/columns.ts";
import { cellRulesOf } from "../../../core/lab/table/read-cell.ts";
import { unreadableTestFiles, writtenTests } from "../../../core/lab/table/written-tests.ts";
import { formatCount } from "../../../core/problems/phrasing.ts";
import { placeKey } from "../../../model/content/place.ts";
import { accreditationChoicesIn } from "../../controls/lab/tests.tsx";
import { definitions } from "../../setup.ts";
import { useFiles } from "../../state/work.ts";
import { tellOf } from "../../ui/dialogs.tsx";
import { Button } from "../../ui/icon.tsx";
import { SearchBox } from "../../ui/search-box.tsx";
import {
  addRow,
  changePrices,
  deleteRows,
  exportTests,
  giveRowAPage,
  importTests,
  markTests,
} from "./actions.tsx";
import { type CellChoices, TestTable } from "./table.tsx";
import { type TableView, testsInView } from "./view.ts";
import "./tests.css";

const linesAtATime = 25;

const wholeTable: TableView = { typed: "", sector: "", lacking: "" };

/** It outlasts a visit to a test's form. */
const tableViewAtom = atom(wholeTable);

function cellChoicesIn(files: Files): Required<Pick<CellChoices, "sector" | "accredited">> {
  const { sectors, constants } = cellRulesOf(files);
  return {
    sector: sectors.map((sector) => [constants.expand(sector), constants.expand(sector)]),
    accredited: accreditationChoicesIn(files).map(([mark, label]) => [textOfFact(mark), label]),
  };
}

export function TestsPanel(): ReactNode {
  const files = useFiles();
  const all = writtenTests(files, definitions);
  const [view, setView] = useAtom(tableViewAtom);
  const [count, setCount] = useState(linesAtATime);
  const fileInput = useRef<HTMLInputElement>(null);
  const choices = useMemo(() => cellChoicesIn(files), [files]);
  // A test is known by its place, which means another test once rows have come or gone.
  const [picked, setPicked] = useState({ keys: new Set<string>(), among: all.length });
  if (picked.among !== all.length) setPicked({ keys: new Set(), among: all.length });
  // A line stays where it is while it is edited, so the order is only worked out again with the view.
  // oxlint-disable-next-line exhaustive-deps
  const order = useMemo(() => testsInView(all, view).map(placeKey), [view, all.length]);
  const byKey = useMemo(() => new Map(all.map((test) => [placeKey(test), test])), [all]);
  const tests = order.flatMap((key) => byKey.get(key) ?? []);
  const selected = tests.filter((test) => picked.keys.has(placeKey(test)));
  const selectedRows = selected.filter(({ page }) => page === undefined);
  const onlyRow = selected.length === 1 ? selectedRows[0] : undefined;
  const [broken] = unreadableTestFiles(files);

  const onSelect = useCallback((keys: string[], isSelected: boolean) => {
    const changed = new Set(keys);
    setPicked(({ keys: earlier, among }) => ({
      keys: new Set(isSelected ? [...earlier, ...keys] : [...earlier].filter((key) => !changed.has(key))),
      among,
    }));
  }, []);

  function show(changes: Partial<TableView>): void {
    setView({ ...view, ...changes });
    setCount(linesAtATime);
  }

  const onSort = (column: Column): void =>
    show({ sort: { column, isDescending: view.sort?.column === column && !view.sort.isDescending } });

  const filter = (name: "sector" | "lacking", label: string, options: [string, string][]): ReactNode => (
    <select aria-label={label} value={view[name]} onChange={({ target }) => show({ [name]: target.value })}>
      {options.map(([value, words]) => (
        <option key={value} value={value}>
          {words}
        </option>
      ))}
    </select>
  );

  return (
    <div className="tests-panel">
      {choices.sector.length === 0 && (
        <p className="help">
          There are none yet. Import your price list, or first add a sector under Site › Site details.
        </p>
      )}
      <div className="buttons">
        <Button
          icon="plus"
          disabled={choices.sector.length === 0}
          onClick={() => addRow(choices.sector).then((typed) => typed && show({ ...wholeTable, typed }))}
        >
          Add a row
        </Button>
        <Button icon="upload" onClick={() => fileInput.current?.click()}>
          Import a spreadsheet
        </Button>
        <input
          ref={fileInput}
          type="file"
          accept=".xlsx,.xlsm,.xls,.csv,.tsv,.txt"
          hidden
          onChange={({ target }) => {
            const [file] = target.files ?? [];
            // So that the same file can be chosen again once it is corrected.
            target.value = "";
            if (file) importTests(file).catch(tellOf);
          }}
        />
        <Button icon="download" onClick={() => exportTests("xlsx").catch(tellOf)}>
          Export to Excel
        </Button>
        <Button onClick={() => exportTests("csv").catch(tellOf)}>Export as CSV</Button>
      </div>
      <div className="buttons tests-filters">
        <SearchBox label="Find a test" value={view.typed} onChange={(typed) => show({ typed })} />
        {filter("sector", "Show the sector", [["", "All sectors"], ...choices.sector])}
        {filter("lacking", "Show the gaps", [
          ["", "With or without gaps"],
          ...columns
            .filter((column) => column !== "name")
            .map((column): [string, string] => [column, `Nothing under ${headingOf(column)}`]),
        ])}
      </div>
      <div className="buttons">
        <p role="status" className="help">
          {`${tests.length} of ${formatCount(all.length, "test")}, ${selected.length} selected`}
        </p>
        <Button
          icon="percent"
          disabled={selected.length === 0}
          onClick={() => changePrices(selected).catch(tellOf)}
        >
          Change prices
        </Button>
        <Button
          icon="badge-check"
          disabled={selected.length === 0}
          onClick={() => markTests(selected, choices.accredited).catch(tellOf)}
        >
          Mark accreditation
        </Button>
        <Button icon="file-plus" disabled={!onlyRow} onClick={() => onlyRow && giveRowAPage(onlyRow)}>
          Give it a page
        </Button>
        <Button
          icon="trash-2"
          disabled={selectedRows.length === 0}
          onClick={() => deleteRows(selected).catch(tellOf)}
        >
          Delete
        </Button>
      </div>
      {broken && (
        <p className="problem" data-severity="error">
          {`${broken} has a mistake in its text, so its tests are missing here.`}
        </p>
      )}
      <div className="tests-scroll">
        <TestTable
          {...{ tests, count, choices, onSelect, onSort }}
          selection={picked.keys}
          sort={view.sort}
        />
        {tests.length > count && (
          <Button className="button quiet" icon="chevron-down" onClick={() => setCount(count * 2)}>
            {`Show ${Math.min(count, tests.length - count)} more`}
          </Button>
        )}
      </div>
    </div>
  );
}
