import { constantsOf } from "../../core/edit/constants.ts";
import { filesAtom, store } from "../state/work.ts";
import { pick } from "./picker.tsx";
import { asTyped } from "../../core/read/json-node.ts";
import { constantLabel, humanize } from "../../core/schema/labels.ts";

/** Resolves to what stands in the text for it. `gaps` are those of a label, in their braces. */
export async function pickConstant(gaps: string[]): Promise<string | undefined> {
  const files = store.get(filesAtom);
  const choices = [
    ...gaps.map((value) => ({
      value,
      label: humanize(value.slice(1, -1)),
      detail: "Filled in by the site",
    })),
    ...[...constantsOf(files).all.values()].map(({ name, node }) => ({
      value: `{{${name}}}`,
      label: asTyped(node),
      detail: constantLabel(name),
    })),
  ];
  return (await pick({ title: "Insert a shared value", search: "Find a shared value", choices }))?.value;
}
