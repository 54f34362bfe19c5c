import { type ReactNode, useMemo, useState } from "react";
import {
  lacksCataloguePage,
  lacksCurrency,
  withCataloguePage,
  withCurrency,
} from "../../../core/lab/spreadsheet/first-import.ts";
import { columnLetter, type SheetGrid } from "../../../core/lab/spreadsheet/grid.ts";
import { cellText, type SheetColumn, withLikelyColumns } from "../../../core/lab/spreadsheet/headings.ts";
import type { ImportChoices } from "../../../core/lab/spreadsheet/import-plan.ts";
import { planImport, withImport } from "../../../core/lab/spreadsheet/plan-import.ts";
import { describePlan, type PlanSection, summarizePlan } from "../../../core/lab/spreadsheet/plan-text.ts";
import {
  headingsIn,
  layoutOfSheet,
  type SheetLayout,
  sheetsWithTests,
} from "../../../core/lab/spreadsheet/sheet-rows.ts";
import { columns, headingOf } from "../../../core/lab/table/columns.ts";
import { cellRulesOf } from "../../../core/lab/table/read-cell.ts";
import { formatCount, quoteList } from "../../../core/problems/phrasing.ts";
import { definitions } from "../../setup.ts";
import { change, useFiles } from "../../state/work.ts";
import { DialogForm, Input, Select } from "../../ui/dialog-form.tsx";

/** Lets a person say which of their own columns holds each fact. */
function ColumnChoices({
  layout,
  onChange,
}: {
  layout: SheetLayout;
  onChange(layout: SheetLayout): void;
}): ReactNode {
  const [headings, { sheet, headingRow }] = [headingsIn(layout), layout];
  const choices = headings.flatMap((heading, index): [string, string][] => {
    const example = cellText(sheet.rows.slice(headingRow + 1).find((row) => cellText(row[index]))?.[index]);
    const words = `${columnLetter(index)}: ${heading}${example && ` (${example.slice(0, 24)})`}`;
    return layout.columns[index] !== "stamp" && (heading || example) ? [[String(index), words]] : [];
  });
  function choose(column: SheetColumn, chosen: string): void {
    const others = layout.columns.map((each) => (each === column ? undefined : each));
    onChange({ ...layout, columns: others.map((each, index) => (String(index) === chosen ? column : each)) });
  }
  return columns.map((column) => (
    <Select
      key={column}
      label={headingOf(column)}
      value={layout.columns.includes(column) ? layout.columns.indexOf(column) : ""}
      choices={[["", "Not in the sheet"], ...choices]}
      onChange={({ target }) => choose(column, target.value)}
    />
  ));
}

function likelyLayout(sheet: SheetGrid, marks: string[], headingRow?: number): SheetLayout {
  const layout = layoutOfSheet(sheet, marks, headingRow);
  return { ...layout, columns: withLikelyColumns(layout.columns, headingsIn(layout), marks) };
}

/** A long list starts folded. */
const mostLinesOpen = 12;

function PlanLines({ heading, lines, isFault }: PlanSection & { isFault?: boolean }): ReactNode {
  return (
    <details open={isFault || lines.length <= mostLinesOpen} data-severity={isFault ? "error" : undefined}>
      <summary>{heading}</summary>
      <ul className="plan-lines" aria-label={heading} tabIndex={0}>
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </details>
  );
}

const headingRowChoices = ({ rows }: SheetGrid): [string, string][] =>
  rows.slice(0, 30).flatMap((row, index): [string, string][] => {
    const words = row.map(cellText).filter(Boolean).join(", ");
    return words ? [[String(index), `${index + 1}: ${words.slice(0, 50)}`]] : [];
  });

const currencyNames = new Intl.DisplayNames("en", { type: "currency" });
const currencyChoices = Intl.supportedValuesOf("currency")
  .map((code): [string, string] => [code, `${currencyNames.of(code)} (${code})`])
  .toSorted(([, a], [, b]) => a.localeCompare(b));

function CataloguePageQuestions(): ReactNode {
  const [title, setTitle] = useState("Tests");
  return (
    <fieldset className="import-columns">
      <legend>A page that lists the tests</legend>
      <Input
        name="title"
        label="Title"
        help="It goes into the main menu. Leave this empty to add no page."
        required={false}
        value={title}
        onChange={({ target }) => setTitle(target.value)}
      />
      {title.trim() && (
        <Input
          name="description"
          label="Description"
          help="One sentence, for the top of the page and for search engines."
        />
      )}
    </fieldset>
  );
}

export function ImportDialog({
  sheets,
  onDone,
}: {
  sheets: SheetGrid[];
  onDone(summary: string): void;
}): ReactNode {
  const present = useFiles();
  const [currency, setCurrency] = useState("");
  const files = useMemo(() => (currency ? withCurrency(present, currency) : present), [present, currency]);
  const asksForPage = useMemo(() => lacksCataloguePage(present, definitions), [present]);
  const { marks } = cellRulesOf(files).currency;
  const [layout, setLayout] = useState(() =>
    likelyLayout(sheetsWithTests(sheets)[0] ?? { name: "", rows: [] }, marks),
  );
  const [choices, setChoices] = useState<ImportChoices>({});
  const plan = useMemo(() => planImport(files, layout, definitions, choices), [files, layout, choices]);
  const { faults, newSectors, missing, clashes } = plan;

  const questions: [keyof ImportChoices, boolean, string][] = [
    [
      "addsSectors",
      newSectors.length > 0,
      `Add ${quoteList(newSectors.slice(0, 10), "and")}${newSectors.length > 10 ? " and more" : ""} to the site's sectors`,
    ],
    [
      "deletesMissing",
      missing.length > 0,
      `Delete the ${formatCount(missing.length, "test")} without a page that the sheet does not have`,
    ],
    [
      "overwrites",
      clashes > 0,
      "Take the sheet's word where the site has also been changed since the export",
    ],
  ];

  function submit(valueOf: (name: string) => string): void {
    if (faults.length > 0)
      throw new Error("Nothing was imported. Correct the faults, and choose the file again.");
    const page = { title: valueOf("title"), description: valueOf("description") };
    const listed = page.title ? withCataloguePage(files, page, definitions) : files;
    change(() => withImport(listed, plan, definitions, choices));
    onDone(summarizePlan(plan, choices));
  }

  return (
    <DialogForm action="Import" onSubmit={submit}>
      <fieldset className="import-columns">
        <legend>Which column is which</legend>
        {sheets.length > 1 && (
          <Select
            label="Sheet"
            value={sheets.indexOf(layout.sheet)}
            choices={sheets.map(({ name }, index) => [String(index), name])}
            onChange={({ target }) =>
              setLayout(likelyLayout(sheets[target.selectedIndex] ?? layout.sheet, marks))
            }
          />
        )}
        <Select
          label="Row of headings"
          value={layout.headingRow}
          choices={headingRowChoices(layout.sheet)}
          onChange={({ target }) => setLayout(likelyLayout(layout.sheet, marks, Number(target.value)))}
        />
        <ColumnChoices layout={layout} onChange={setLayout} />
      </fieldset>
      {lacksCurrency(present) && layout.columns.includes("price") && (
        <Select
          label="Currency"
          help="The site has none yet. A price that is written in another stays as words."
          required={[...plan.added, ...plan.changed.map(({ facts }) => facts)].some(
            ({ price }) => price !== undefined,
          )}
          value={currency}
          choices={[["", "Choose one"], ...currencyChoices]}
          onChange={({ target }) => setCurrency(target.value)}
        />
      )}
      {asksForPage && <CataloguePageQuestions />}
      {questions.map(
        ([name, isAsked, words]) =>
          (isAsked || choices[name]) && (
            <label key={name} className="switch">
              <input
                type="checkbox"
                checked={choices[name] ?? false}
                onChange={({ target }) => setChoices({ ...choices, [name]: target.checked })}
              />
              <span>{words}</span>
            </label>
          ),
      )}
      <p role="status">
        <strong>
          {faults.length > 0
            ? "Nothing can be imported yet."
            : `After this import: ${summarizePlan(plan, choices)}.`}
        </strong>{" "}
        <span>{sheets.length > 1 ? `Only the sheet “${layout.sheet.name}” is read.` : ""}</span>
      </p>
      {faults.length > 0 ? (
        <PlanLines heading={formatCount(faults.length, "fault")} lines={faults} isFault />
      ) : (
        describePlan(plan, choices).map((section) => <PlanLines key={section.heading} {...section} />)
      )}
    </DialogForm>
  );
}
