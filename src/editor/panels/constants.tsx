import { childOf, type Field } from "../fields/field.ts";
import { suggestName } from "../fields/names.ts";
import { withField } from "../fields/edits.ts";
import { goTo } from "../state/view.ts";
import { change } from "../state/work.ts";
import { DialogForm, Input } from "../ui/dialog-form.tsx";
import { ask } from "../ui/dialogs.tsx";

export async function addConstant(group: Field): Promise<void> {
  const added = await ask<Field>("Add a shared value", (answer) => (
    <DialogForm
      action="Add"
      onSubmit={(valueOf) => {
        const name = suggestName(valueOf("name")).replace(/-(.)/g, (_, letter: string) =>
          letter.toUpperCase(),
        );
        const field = childOf(group, name);
        if (!name || ["value", "placeholder", "confirm"].includes(name))
          throw new Error("Choose another name.");
        if (field.value !== undefined) throw new Error("A shared value has this name already.");
        change((files) => withField(files, field, valueOf("value")));
        answer(field);
      }}
    >
      <Input name="name" label="Name" help="Only editors see it." />
      <Input name="value" label="Value" />
    </DialogForm>
  ));
  if (added) goTo(added);
}
