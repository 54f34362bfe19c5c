import { fileKindOf } from "../../core/read/content.ts";
import { fileSchemas } from "../../core/schema/schemas.ts";
import { isRecord } from "../../model/content/json.ts";
import { newFile, withAnswer } from "../fields/edits.ts";
import { blankOf, type Field } from "../fields/field.ts";
import { suggestName } from "../fields/names.ts";
import { withText } from "../files/files.ts";
import { goTo } from "../state/view.ts";
import { change, filesAtom, store } from "../state/work.ts";
import { DialogForm, Input } from "../ui/dialog-form.tsx";
import { ask } from "../ui/dialogs.tsx";

/** The folders of files that any page can show. */
export const sharedFolders = {
  forms: { name: "Forms", action: "Add a form", ending: ".json" },
  faqs: { name: "Shared questions", action: "Add shared questions", ending: ".json" },
  text: { name: "Long texts", action: "Add a long text", ending: ".md" },
};

function firstText(file: string, title: string): string {
  const blank = file.endsWith(".json") && blankOf(fileSchemas[fileKindOf(file)]);
  return isRecord(blank) ? newFile(file, "title" in blank ? { ...blank, title } : blank) : "\n";
}

/** `field` is then made to name the new file. */
export async function addSharedFile(folder: keyof typeof sharedFolders, field?: Field): Promise<void> {
  const { action, ending } = sharedFolders[folder];
  const added = await ask<string>(action, (answer) => (
    <DialogForm
      action="Add"
      onSubmit={(valueOf) => {
        const file = `${folder}/${suggestName(valueOf("name")) || "new"}${ending}`;
        if (store.get(filesAtom).has(file)) throw new Error("There is one of this name already.");
        change((before, saved) => {
          const files = withText(before, file, firstText(file, valueOf("name")));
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
