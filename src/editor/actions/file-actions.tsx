import { formatCount } from "../../core/problems/phrasing.ts";
import { fileOfRoute, routeOfFile, topFiles } from "../../core/read/inventory.ts";
import { freeRoute, withPageDeleted, withPageRenamed } from "../../core/edit/pages.ts";
import { fileLabel, trailText } from "../wording/labels.ts";
import { isNamed, jsonIn, withoutFiles } from "../../core/edit/files.ts";
import { placeKey } from "../../model/content/place.ts";
import { pageChoices } from "../pickers/links.tsx";
import { goTo, routeAtom, showStatus } from "../state/view.ts";
import { change, filesAtom, store } from "../state/work.ts";
import { DialogForm, Input, Select } from "../ui/dialog-form.tsx";
import { ask, askToConfirm } from "../ui/dialogs.tsx";
import type { MenuItem } from "../ui/menu.tsx";
import { linksTo } from "../../core/edit/links.ts";
import { findingsAtom } from "../state/checking.ts";
import { withTranslationsFollowing } from "../../core/edit/translations.ts";
import { definitions } from "../setup.ts";
import { wordsAt } from "../../model/content/json.ts";

async function renamePage(route: string): Promise<void> {
  const files = store.get(filesAtom);
  const links = formatCount(linksTo(route, files, definitions).length, "link");
  const to = await ask<string>("Change the address", (answer) => (
    <DialogForm action="Change" onSubmit={(valueOf) => answer(freeRoute(valueOf("address"), files, route))}>
      <Input
        name="address"
        label="Address"
        defaultValue={route}
        help={`The site's ${links} to this page will follow, and so will bookmarks of the old address.`}
      />
    </DialogForm>
  ));
  if (!to || to === route) return;
  change((before, saved) => withPageRenamed(before, route, to, { saved, definitions }));
  goTo({ file: fileOfRoute(to), path: [] });
}

async function deletePage(route: string): Promise<void> {
  const [files, file] = [store.get(filesAtom), fileOfRoute(route)];
  const rest = withoutFiles(files, file);
  const links = linksTo(route, rest, definitions);
  const others = pageChoices(rest);
  const host = links.find(({ kind, file: other }) => kind === "embed" && other.startsWith("pages/"));
  const nearest = host ? routeOfFile(host.file) : wordsAt(jsonIn(files, "site.json"), "home");
  const successor = await ask<string>(`Delete “${fileLabel(file, files)}”`, (answer) => (
    <DialogForm action="Delete the page" isDangerous onSubmit={(valueOf) => answer(valueOf("successor"))}>
      <p>
        {links.length > 0
          ? "These lead to it. Tabs, buttons and menu entries go with the page, and a link in a text keeps its words."
          : "Nothing on the site leads to it."}
      </p>
      {links.length > 0 && (
        <ul className="plain-list">
          {links.map((link) => (
            <li key={placeKey(link)}>{trailText(link, files)}</li>
          ))}
        </ul>
      )}
      <Select
        name="successor"
        label="Send bookmarks to"
        defaultValue={nearest}
        choices={others.map(({ value, label }) => [value, label])}
      />
    </DialogForm>
  ));
  if (!successor) return;
  const { tabs } = store.get(findingsAtom).pages.find((page) => page.route === route) ?? {};
  change((before, saved) => withPageDeleted(before, route, successor, { saved, definitions, tabs }));
  store.set(routeAtom, successor);
  goTo();
  showStatus(`Deleted “${fileLabel(file, files)}”.`);
}

export async function deleteFile(file: string): Promise<void> {
  const files = store.get(filesAtom);
  const question = `Delete “${fileLabel(file, files)}”`;
  if (
    isNamed(file, files) &&
    !(await askToConfirm(question, "The site still shows it. The check will list each place.", "Delete"))
  )
    return;
  change((before) => withTranslationsFollowing(before, withoutFiles(before, file), definitions));
  goTo();
  showStatus(`Deleted “${fileLabel(file, files)}”.`);
}

export function fileActions(file: string): MenuItem[] {
  if (!file.startsWith("pages/"))
    return topFiles.includes(file) ? [] : [["Delete", "trash-2", () => deleteFile(file)]];
  return [
    ["Change the address", "signpost", () => renamePage(routeOfFile(file))],
    ["Delete the page", "trash-2", () => deletePage(routeOfFile(file))],
  ];
}
