// A form, straight from a schema.
import { type ReactNode, useId } from "react";
import { withAlternative } from "../../core/edit/values.ts";
import {
  alternativesIn,
  childOf,
  childrenOf,
  type Field,
  isEntry,
  isGroup,
  isRare,
  isRequired,
  nameOf,
} from "../../core/schema/field.ts";
import { labelOf, scheduleOf, fieldSummary, titleOf, helpFor } from "../wording/labels.ts";
import { daysOf } from "../wording/days.ts";
import { placeKey, liesIn } from "../../model/content/place.ts";
import { useProblems } from "../state/checking.ts";
import { lastValueOf } from "../merging/undo.ts";
import { goTo } from "../state/view.ts";
import { change, setFieldValue, useFiles } from "../state/work.ts";
import { Button, ToolButton } from "../ui/icon.tsx";
import { MistakeBadge, Row } from "../ui/row.tsx";
import { ListField } from "./list-field.tsx";
import { isNote, Notes } from "./notes.tsx";
import { ProblemList, useProblemsAt } from "../ui/problems.tsx";
import { TableField } from "./table-field.tsx";
import { ValueField } from "./value-field.tsx";
import { blankOf } from "../../core/edit/fields.ts";
import { hasOwnForm } from "./own-form.ts";

/** Lets staff choose which of a group's mutually exclusive fields it has. */
function EitherOr({ options }: { options: Field[] }): ReactNode {
  const name = useId();
  function choose(chosen: Field): void {
    const value = lastValueOf(chosen) ?? blankOf(chosen.schema);
    change((files, saved) => withAlternative(files, chosen, value, saved));
  }
  return (
    <div className="segments" role="radiogroup" aria-label="What it has">
      {options.map((option) => (
        <label key={nameOf(option)}>
          <input
            type="radio"
            name={name}
            checked={option.value !== undefined}
            onChange={() => choose(option)}
          />
          {labelOf(option)}
        </label>
      ))}
    </div>
  );
}

function InnerGroup({ field }: { field: Field }): ReactNode {
  const files = useFiles();
  const [label, help] = [labelOf(field), helpFor(field)];
  if (field.value === undefined && field.usual === undefined) {
    function add(): void {
      setFieldValue(field, blankOf(field.schema));
      goTo(field);
    }
    return (
      <div className="field" data-place={placeKey(field)}>
        <div className="buttons">
          <Button
            className="button quiet"
            icon="plus"
            title={help}
            onClick={add}
          >{`Add ${label.toLowerCase()}`}</Button>
        </div>
      </div>
    );
  }
  const removal = !isRequired(field) && field.usual === undefined && (
    <ToolButton
      icon="trash-2"
      label={`Remove ${label.toLowerCase()}`}
      onClick={() => setFieldValue(field, undefined)}
    />
  );
  if (hasOwnForm(field)) {
    const detail =
      (isEntry(field) ? (field.kind === "block" ? fieldSummary(field, files) : daysOf(field)) : help) ||
      undefined;
    const row = (
      <Row place={field} title={titleOf(field, files)} detail={detail} badge={scheduleOf(field.value)} />
    );
    return isEntry(field) ? (
      row
    ) : (
      <div className="framed-row">
        {row}
        {removal}
      </div>
    );
  }
  return (
    <div className="group" role="group" aria-label={label} data-place={placeKey(field)}>
      <div className="group-head">
        <p className="label">{label}</p>
        {removal}
      </div>
      <Fields group={field} />
    </div>
  );
}

function AnyField({ field }: { field: Field }): ReactNode {
  const { items, cellsPer } = field.schema;
  if (cellsPer && field.parent) return <TableField rows={field} headings={childOf(field.parent, cellsPer)} />;
  if (items) return <ListField field={field} renderEntry={(entry) => <AnyField field={entry} />} />;
  return isGroup(field) ? <InnerGroup field={field} /> : <ValueField field={field} />;
}

export function Fields({ group }: { group: Field }): ReactNode {
  const all = childrenOf(group);
  const options = alternativesIn(group.schema).map((name) => childOf(group, name));
  const isOption = (field: Field): boolean => options.some((option) => placeKey(option) === placeKey(field));
  const isHeadings = (field: Field): boolean => all.some(({ schema }) => schema.cellsPer === nameOf(field));
  const shown = all.filter((field) => !isHeadings(field) && !(isOption(field) && field.value === undefined));
  // A small group is not given a fold for its notes alone.
  const rare = shown.filter((field) => isRare(field) && (hasOwnForm(group) || !isNote(field)));
  const usual = shown.filter((field) => !isRare(field));
  const hasHiddenError = useProblems().some(
    (problem) => problem.severity === "error" && rare.some((field) => liesIn(problem, field)),
  );
  const chosen = usual.find(isOption);
  return (
    <>
      <Notes group={group} />
      <ProblemList problems={useProblemsAt(group)} />
      {options.length > 0 && !chosen && <EitherOr options={options} />}
      {usual.flatMap((field) => [
        field === chosen && <EitherOr key="either" options={options} />,
        <AnyField key={nameOf(field)} field={field} />,
      ])}
      {rare.length > 0 && (
        <details className="fold">
          <summary>
            <span>More options</span>
            {hasHiddenError && <MistakeBadge />}
          </summary>
          {rare.map((field) => (
            <AnyField key={nameOf(field)} field={field} />
          ))}
        </details>
      )}
    </>
  );
}
