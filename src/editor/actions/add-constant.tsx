import type { Field } from "../../core/schema/field.ts";
import { goTo } from "../state/view.ts";
import { change, filesAtom, store } from "../state/work.ts";
import { DialogForm, Input } from "../ui/dialog-form.tsx";
import { ask } from "../ui/dialogs.tsx";
import { withNewConstant } from "../../core/edit/constant-edits.ts";
import type { Place } from "../../model/content/place.ts";

export async function addConstant(group: Field): Promise<void> {
  const added = await ask<Place>("Add a shared value", (answer) => (
    <DialogForm
      action="Add"
      onSubmit={(valueOf) => {
        const [files, place] = withNewConstant(
          store.get(filesAtom),
          group,
          valueOf("name"),
          valueOf("value"),
        );
        change(() => files);
        answer(place);
      }}
    >
      <Input name="name" label="Name" help="Only editors see it." />
      <Input name="value" label="Value" />
    </DialogForm>
  ));
  if (added) goTo(added);
}
