import { type ReactNode, useState } from "react";
import { emptySubject } from "../../core/edit/stand-in-notes.ts";
import { childrenOf, type Field, nameOf } from "../../core/schema/field.ts";
import { setFieldValue } from "../state/work.ts";
import { Button } from "../ui/icon.tsx";
import { labelOf } from "../wording/labels.ts";
import { wordsAt } from "../../model/content/json.ts";

export const isNote = ({ kind }: Field): boolean => kind === "placeholder" || kind === "confirm";

/** Shows one note. A settled note stays visible, so that the form does not move under someone who is typing. */
function Note({ field }: { field: Field }): ReactNode {
  const [first] = useState(field.value);
  const text = wordsAt(field.value ?? first);
  const [isOpen, isStandIn] = [field.value !== undefined, field.kind === "placeholder"];
  const empty = isOpen ? emptySubject(field) : undefined;
  const action = isStandIn ? "Mark as replaced" : "Confirm";
  return (
    text && (
      <div className="note" data-open={isOpen}>
        <p>
          <strong>{isOpen ? (isStandIn ? "Stand-in." : "To confirm.") : "Done."}</strong> {text}
        </p>
        <Button
          className="button quiet"
          icon="check"
          disabled={!isOpen || empty !== undefined}
          onClick={() => setFieldValue(field, undefined)}
        >
          {empty ? `Fill in “${labelOf(empty)}” first` : action}
        </Button>
      </div>
    )
  );
}

/** Shows a group's notes of what the owner has still to do. Visitors never see them. */
export function Notes({ group }: { group: Field }): ReactNode {
  return childrenOf(group)
    .filter(isNote)
    .map((field) => <Note key={nameOf(field)} field={field} />);
}
