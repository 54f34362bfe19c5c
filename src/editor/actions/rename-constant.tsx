import { withConstantRenamed } from "../../core/edit/constant-edits.ts";
import { fieldsIn } from "../../core/edit/links.ts";
import { formatCount } from "../../core/problems/phrasing.ts";
import { type Constant, constantsIn } from "../../core/read/constants.ts";
import { placeOf } from "../../core/read/json-node.ts";
import { constantLabel, humanize } from "../../core/schema/labels.ts";
import { wordsAt } from "../../model/content/json.ts";
import type { Place } from "../../model/content/place.ts";
import { definitions } from "../setup.ts";
import { goTo } from "../state/view.ts";
import { change, fieldAt, filesAtom, store } from "../state/work.ts";
import { DialogForm, Input } from "../ui/dialog-form.tsx";
import { ask } from "../ui/dialogs.tsx";
import { PlaceList } from "../ui/places.tsx";

export async function renameConstant({ name, entry }: Constant): Promise<void> {
  const files = store.get(filesAtom);
  const uses = fieldsIn(files, definitions).filter(({ value }) => constantsIn(wordsAt(value)).includes(name));
  function rename(label: string): Place {
    const present = store.get(filesAtom);
    const [renamed, place] = withConstantRenamed(present, fieldAt(placeOf(entry), present), label);
    change(() => renamed);
    return place;
  }
  const place = await ask<Place>(`Rename “${constantLabel(name)}”`, (answer) => (
    <DialogForm
      action="Rename"
      onSubmit={(valueOf) =>
        answer(valueOf("name") === humanize(entry.name) ? undefined : rename(valueOf("name")))
      }
    >
      <Input
        name="name"
        label="Name"
        defaultValue={humanize(entry.name)}
        help={`Only editors see it. It changes in ${formatCount(uses.length, "place")}, and in their translations.`}
      />
      <PlaceList fields={uses} files={files} />
    </DialogForm>
  ));
  if (place) goTo(place);
}
