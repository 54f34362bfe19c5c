import { type ReactNode, useState } from "react";
import { childOf, childrenOf, type Field } from "../../core/schema/field.ts";
import { suggestName } from "../../core/edit/names.ts";
import { freeRoute, withNewPage } from "../../core/edit/pages.ts";
import { titleOf } from "../wording/labels.ts";
import type { Files } from "../../core/edit/files.ts";
import { placeKey } from "../../model/content/place.ts";
import { goTo } from "../state/view.ts";
import { change, fileField, filesAtom, store } from "../state/work.ts";
import { DialogForm, Input, Select } from "../ui/dialog-form.tsx";
import { ask } from "../ui/dialogs.tsx";
import { fileOfRoute } from "../../core/read/inventory.ts";

/** A sort of page, with what it needs to know beyond any page. */
interface PageSort {
  action: string;
  questions?(files: Files): ReactNode;
  fieldsFrom?(valueOf: (name: string) => string): object;
}

function menusIn(files: Files): [list: Field, label: string][] {
  const menu = childOf(fileField("navigation.json", files), "menu");
  const dropdowns = childrenOf(menu).filter((entry) => childOf(entry, "items").value);
  return [
    [menu, "In the main menu"],
    ...dropdowns.map((entry): [Field, string] => [childOf(entry, "items"), `Under ${titleOf(entry, files)}`]),
  ];
}

function NewPage({ sort, onAdded }: { sort: PageSort; onAdded(route: string): void }): ReactNode {
  const files = store.get(filesAtom);
  const [title, setTitle] = useState("");
  const [address, setAddress] = useState<string>();
  const menus = menusIn(files);

  function add(valueOf: (name: string) => string): void {
    const route = freeRoute(valueOf("address"), files);
    const fields = {
      title: valueOf("title"),
      description: valueOf("description"),
      ...sort.fieldsFrom?.(valueOf),
    };
    const [menu] = menus.find(([list]) => placeKey(list) === valueOf("menu")) ?? [];
    change((before) => withNewPage(before, route, fields, menu));
    onAdded(route);
  }

  return (
    <DialogForm action="Add" onSubmit={add}>
      <Input name="title" label="Title" value={title} onChange={({ target }) => setTitle(target.value)} />
      <Input
        name="description"
        label="Description"
        help="One or two sentences, for the top of the page and for search engines."
      />
      {sort.questions?.(files)}
      <Input
        name="address"
        label="Address"
        value={address ?? `/${suggestName(title)}`}
        onChange={({ target }) => setAddress(target.value)}
      />
      <Select
        name="menu"
        label="Menu entry"
        choices={[["", "None"], ...menus.map(([list, label]): [string, string] => [placeKey(list), label])]}
      />
    </DialogForm>
  );
}

export async function addPage(sort: PageSort): Promise<void> {
  const route = await ask<string>(sort.action, (answer) => <NewPage sort={sort} onAdded={answer} />);
  if (route) goTo({ file: fileOfRoute(route), path: [] });
}
