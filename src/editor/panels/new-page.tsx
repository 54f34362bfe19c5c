import { type ReactNode, useState } from "react";
import { withEntryAt } from "../fields/edits.ts";
import { childOf, childrenOf, type Field, fieldAt, fileField } from "../fields/field.ts";
import { suggestName } from "../fields/names.ts";
import { fileOfRoute, withNewPage } from "../fields/pages.ts";
import { titleOf } from "../fields/words.ts";
import type { Files } from "../files/files.ts";
import { placeKey } from "../files/place.ts";
import { goTo } from "../state/view.ts";
import { change, filesAtom, store } from "../state/work.ts";
import { DialogForm, Input, Select } from "../ui/dialog-form.tsx";
import { ask } from "../ui/dialogs.tsx";
import { freeRoute } from "./page-address.ts";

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
      blocks: [],
    };
    const [menu] = menus.find(([list]) => placeKey(list) === valueOf("menu")) ?? [];
    change((before) => {
      const added = withNewPage(before, route, fields);
      return menu
        ? withEntryAt(added, fieldAt(menu, added), Infinity, { label: fields.title, link: route })
        : added;
    });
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
