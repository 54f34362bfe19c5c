import { fetchJson, icons, setup } from "../setup.ts";
import { EditorIcon } from "../ui/icon.tsx";
import { pick } from "./picker.tsx";
import { humanize } from "../../core/schema/labels.ts";

export async function pickIcon(current: string): Promise<string | undefined> {
  // If the tags cannot be fetched, an icon is still found by its name.
  const tags = await fetchJson<Record<string, string[]>>(setup.addresses.iconTags).catch(() => undefined);
  const choices = (tags ? Object.keys(tags) : [...icons.keys()]).map((name) => ({
    value: name,
    label: humanize(name),
    tags: tags?.[name]?.join(" "),
    picture: <EditorIcon name={name} />,
  }));
  return (await pick({ title: "Choose an icon", search: "Find an icon", choices, current, isGrid: true }))
    ?.value;
}
