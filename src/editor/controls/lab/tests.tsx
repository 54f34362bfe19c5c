import type { ComponentType, ReactNode } from "react";
import { SelectControl } from "../inputs.tsx";
import type { ControlProps } from "../props.ts";
import { expandConstants } from "../../../core/edit/constants.ts";
import { type Files, jsonIn } from "../../../core/edit/files.ts";
import { typedText } from "../../../core/edit/fields.ts";
import { cellRulesOf } from "../../../core/lab/table/read-cell.ts";
import { CellFault, readPrice } from "../../../core/lab/table/read-price.ts";
import { useDraft } from "../../state/typing.ts";
import { setFieldValue, useFiles } from "../../state/work.ts";
import { TextInput } from "../../ui/text-input.tsx";
import { Select } from "../../ui/dialog-form.tsx";
import { listAt, wordsAt } from "../../../model/content/json.ts";

const sectorsIn = (files: Files): [string, string][] =>
  listAt(jsonIn(files, "site.json"), "sectors").map((name) => [
    wordsAt(name),
    expandConstants(wordsAt(name), files),
  ]);

function SectorControl(props: ControlProps): ReactNode {
  return <SelectControl {...props} choices={sectorsIn(useFiles())} />;
}

type Mark = string | boolean | undefined;

/** What a test's mark can be. A plain yes is offered only while the site records no accreditation. */
export function accreditationChoicesIn(files: Files): [mark: Mark, label: string][] {
  const recorded = cellRulesOf(files).accreditations.map(([id = "", name, standard]): [Mark, string] => [
    id,
    `Yes: ${name || standard}`,
  ]);
  const yes: [Mark, string][] = recorded.length > 0 ? recorded : [[true, "Yes"]];
  return [[undefined, "Not said"], ...yes, [false, "No"]];
}

function AccreditationControl({ field, attributes }: ControlProps): ReactNode {
  const choices = accreditationChoicesIn(useFiles());
  const chosen = choices.findIndex(([mark]) => mark === field.value);
  return (
    <select
      {...attributes}
      value={chosen}
      onChange={({ target }) => setFieldValue(field, choices[Number(target.value)]?.[0])}
    >
      {chosen < 0 && <option value={chosen}>{field.value === true ? "Yes" : wordsAt(field.value)}</option>}
      {choices.map(([, label], index) => (
        <option key={index} value={index}>
          {label}
        </option>
      ))}
    </select>
  );
}

function priceIn(typed: string, files: Files): { price: string | number; fault?: string } {
  try {
    return { price: readPrice(typed.trim(), cellRulesOf(files).currency) };
  } catch (error) {
    if (error instanceof CellFault) return { price: typed.trim(), fault: error.message };
    throw error;
  }
}

/** One clear number is stored as a number, and anything else as the words that were typed. */
function PriceControl({ field, attributes }: ControlProps): ReactNode {
  const files = useFiles();
  const { text, keep, onBlur } = useDraft(typedText(field));
  const { fault } = priceIn(text, files);
  return (
    <>
      <TextInput
        {...attributes}
        autoComplete="off"
        value={text}
        onChange={({ target }) => {
          keep(target.value);
          setFieldValue(field, priceIn(target.value, files).price);
        }}
        onBlur={onBlur}
      />
      {fault && (
        <p className="problem" data-severity="warning">
          {`${fault} Until then it is shown as typed.`}
        </p>
      )}
    </>
  );
}

export const labControls: Record<string, ComponentType<ControlProps>> = {
  accreditation: AccreditationControl,
  price: PriceControl,
  sector: SectorControl,
  sectorTabs: SectorControl,
};

/** What makes a new page that of a test. */
export const testPage = {
  action: "Add a test",
  isOffered: (files: Files): boolean => sectorsIn(files).length > 0,
  questions: (files: Files): ReactNode => <Select name="sector" label="Sector" choices={sectorsIn(files)} />,
  fieldsFrom: (valueOf: (name: string) => string): object => ({ test: { sector: valueOf("sector") } }),
};
