import type { ReactNode } from "react";
import { typedText } from "../../../core/edit/fields.ts";
import { withAnswer } from "../../../core/edit/values.ts";
import { usesOfSector, withNameFollowing } from "../../../core/lab/renaming.ts";
import { formatCount } from "../../../core/problems/phrasing.ts";
import { childrenOf, type Field } from "../../../core/schema/field.ts";
import { hasLeft, useHeld } from "../../state/typing.ts";
import { changeField, filesAtom, store, useFiles } from "../../state/work.ts";
import { DialogForm, Input } from "../../ui/dialog-form.tsx";
import { ask } from "../../ui/dialogs.tsx";
import { Button } from "../../ui/icon.tsx";
import { PlaceList } from "../../ui/places.tsx";
import { TextControl } from "../inputs.tsx";
import type { ControlProps } from "../props.ts";

function renameSector(field: Field): Promise<unknown> {
  const files = store.get(filesAtom);
  const uses = usesOfSector(files, field);
  function rename(name: string): void {
    if (!name) throw new Error("Write the new name.");
    if (name !== field.value && childrenOf(field.parent ?? field).some(({ value }) => value === name))
      throw new Error("Another sector has this name.");
    changeField(field, (all, present, saved) =>
      withNameFollowing(withAnswer(all, present, name, saved), present, name),
    );
  }
  return ask(`Rename “${typedText(field)}”`, (close) => (
    <DialogForm action="Rename" onSubmit={(valueOf) => close(rename(valueOf("name")))}>
      <Input
        name="name"
        label="Name"
        defaultValue={typedText(field)}
        help={`It changes in ${formatCount(uses.length, "more place")}.`}
      />
      <PlaceList fields={uses} files={files} />
    </DialogForm>
  ));
}

/** A name that tests use is changed in one step. Typed letter by letter, it could pass through another sector's. */
export function SectorNameControl(props: ControlProps): ReactNode {
  const { field, attributes } = props;
  const [isUsed, hold] = useHeld(usesOfSector(useFiles(), field).length > 0);
  if (!isUsed)
    return (
      <div onFocus={() => hold(true)} onBlur={(event) => hasLeft(event) && hold(false)}>
        <TextControl {...props} />
      </div>
    );
  return (
    <Button
      id={attributes.id}
      className="button chosen"
      icon="pencil"
      title="Rename"
      aria-haspopup="dialog"
      onClick={() => renameSector(field)}
    >
      {typedText(field)}
    </Button>
  );
}
