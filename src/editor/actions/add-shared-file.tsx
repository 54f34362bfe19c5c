import { withAnswer } from "../../core/edit/values.ts";
import type { Field } from "../../core/schema/field.ts";
import { suggestName } from "../../core/edit/names.ts";
import { goTo } from "../state/view.ts";
import { change } from "../state/work.ts";
import { DialogForm, Input } from "../ui/dialog-form.tsx";
import { ask } from "../ui/dialogs.tsx";
import { withNewSharedFile } from "../../core/edit/pages.ts";

/** The folders of files that any page can show. */
export const sharedFolders = {
  forms: { name: "Forms", action: "Add a form", ending: ".json" },
  faqs: { name: "Shared questions", action: "Add shared questions", ending: ".json" },
  text: { name: "Long texts", action: "Add a long text", ending: ".md" },
};

/** `field` is then made to name the new file. */
export async function addSharedFile(folder: keyof typeof sharedFolders, field?: Field): Promise<void> {
  const { action, ending } = sharedFolders[folder];
  const added = await ask<string>(action, (answer) => (
    <DialogForm
      action="Add"
      onSubmit={(valueOf) => {
        const file = `${folder}/${suggestName(valueOf("name")) || "new"}${ending}`;

        change((before, saved) => {
          const files = withNewSharedFile(before, file, valueOf("name"));
          return field ? withAnswer(files, field, file, saved) : files;
        });
        answer(file);
      }}
    >
      <Input name="name" label="Name" />
    </DialogForm>
  ));
  if (added) goTo({ file: added, path: [] });
}
