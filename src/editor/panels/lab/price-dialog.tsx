import { type ReactNode, useState } from "react";
import { numbersIn } from "../../../core/edit/numbers.ts";
import { type PriceChange, priceEdits } from "../../../core/lab/table/table-edits.ts";
import { type TestEdit } from "../../../core/lab/table/write-tests.ts";
import type { WrittenTest } from "../../../core/lab/table/written-tests.ts";
import { formatCount } from "../../../core/problems/phrasing.ts";
import { DialogForm, Input, Select } from "../../ui/dialog-form.tsx";

const steps = [0.01, 0.05, 0.5, 1, 5, 10, 25, 50, 100];

const directions: [PriceChange["direction"], string][] = [
  ["round", "To the nearest"],
  ["ceil", "Up"],
  ["floor", "Down"],
];

function percentIn(typed: string): number | undefined {
  const [number, another] = numbersIn(typed.replace("%", "")).map(Number);
  return number !== undefined && another === undefined && number > -100 && number <= 1000
    ? number
    : undefined;
}

function keptNote(tests: WrittenTest[]): string {
  const texts = tests.map(({ facts }) => facts.price).filter((price) => typeof price === "string");
  const shared = texts.filter((price) => price.includes("{{")).length;
  const counts = {
    "in words": texts.length - shared,
    "from a shared value": shared,
    "with no price": tests.filter(({ facts }) => facts.price === undefined).length,
  };
  const kept = Object.entries(counts).flatMap(([what, count]) => (count > 0 ? `${count} ${what}` : []));
  return kept.length > 0 ? `Left as they are: ${kept.join(", ")}.` : "";
}

/** Shows each new price before any is taken. */
export function PriceDialog({
  tests,
  onDone,
}: {
  tests: WrittenTest[];
  onDone(edits: TestEdit[]): void;
}): ReactNode {
  const [typed, setTyped] = useState("");
  const [rounding, setRounding] = useState<Omit<PriceChange, "percent">>({ step: 0.01, direction: "round" });
  const percent = percentIn(typed);
  const edits = percent === undefined ? [] : priceEdits(tests, { percent, ...rounding });
  const vanishing = edits.find(({ test, facts }) => facts.price === 0 && test.facts.price !== 0);

  function submit(): void {
    if (percent === undefined)
      throw new Error("Write a percentage between -100 and 1000, such as 5 or -2.5.");
    if (edits.length === 0) throw new Error("None of the selected tests has a price that is a number.");
    if (vanishing) throw new Error(`“${vanishing.test.cells.name}” would cost nothing. Round less coarsely.`);
    onDone(edits);
  }

  return (
    <DialogForm action="Change prices" onSubmit={submit}>
      <Input
        label="Percentage"
        help="5 makes them 5 % dearer, and -5 cheaper."
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <div className="buttons">
        <Select
          label="Round"
          choices={directions}
          onChange={({ target }) =>
            setRounding({ ...rounding, direction: directions[target.selectedIndex]?.[0] ?? "round" })
          }
        />
        <Select
          label="In steps of"
          choices={steps.map((step) => [String(step), String(step)])}
          onChange={({ target }) => setRounding({ ...rounding, step: Number(target.value) })}
        />
      </div>
      <p role="status" className="help">
        {`${percent === undefined ? "" : `${formatCount(edits.length, "price")} to change.`} ${keptNote(tests)}`.trim()}
      </p>
      {edits.length > 0 && (
        <ul className="plan-lines" aria-label="New prices" tabIndex={0}>
          {edits.map(({ test, facts }, index) => (
            <li key={index}>{`${test.cells.name}: ${test.cells.price} → ${String(facts.price)}`}</li>
          ))}
        </ul>
      )}
    </DialogForm>
  );
}
