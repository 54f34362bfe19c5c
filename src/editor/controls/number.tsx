import type { ReactNode } from "react";
import { Verbatim } from "../../core/json-text/layout.ts";
import { numbersIn } from "../../core/edit/numbers.ts";
import { setFieldValue } from "../state/work.ts";
import { Button } from "../ui/icon.tsx";
import { TextInput } from "../ui/text-input.tsx";
import type { ControlProps } from "./props.ts";
import { useDraft } from "../state/typing.ts";
import { typedText } from "../../core/edit/fields.ts";

/** A text that is not one clear number is stored as it is, and the check says where a number is needed. */
export function NumberControl({ field, attributes }: ControlProps): ReactNode {
  const { text, keep, onBlur } = useDraft(typedText(field));
  const meanings = numbersIn(text);

  function type(typed: string): void {
    const [number, another] = numbersIn(typed);
    keep(typed);
    setFieldValue(field, number && !another ? new Verbatim(number) : typed.trim());
  }

  function choose(number: string): void {
    document.getElementById(attributes.id)?.focus();
    type(number);
  }

  return (
    <>
      <TextInput
        {...attributes}
        inputMode="decimal"
        autoComplete="off"
        value={text}
        onChange={({ target }) => type(target.value)}
        onBlur={onBlur}
      />
      {meanings.length > 1 && (
        <div className="problem" data-severity="warning" role="alert">
          <p>{`Which number is ${text.trim()}?`}</p>
          <div className="buttons">
            {meanings.map((number) => (
              <Button key={number} onClick={() => choose(number)}>
                {`${number} (${number.includes(".") ? "a decimal comma" : "thousands"})`}
              </Button>
            ))}
          </div>
        </div>
      )}
    </>
  );
}
