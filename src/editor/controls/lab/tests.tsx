import type { ComponentType, ReactNode } from "react";
import { SelectControl } from "../inputs.tsx";
import type { ControlProps } from "../props.ts";
import { expandConstants } from "../../../core/edit/constants.ts";
import { type Files, jsonIn } from "../../../core/edit/files.ts";
import { useFiles } from "../../state/work.ts";
import { Select } from "../../ui/dialog-form.tsx";
import { listAt, wordsAt } from "../../../model/content/json.ts";

const sectorsIn = (files: Files): [string, string][] =>
  listAt(jsonIn(files, "site.json"), "sectors").map((name) => [
    wordsAt(name),
    expandConstants(wordsAt(name), files),
  ]);

function SectorControl(props: ControlProps): ReactNode {
  return <SelectControl {...props} choices={sectorsIn(useFiles())} />;
}

export const labControls: Record<string, ComponentType<ControlProps>> = {
  sector: SectorControl,
  sectorTabs: SectorControl,
};

/** What makes a new page that of a test. */
export const testPage = {
  action: "Add a test",
  isOffered: (files: Files): boolean => sectorsIn(files).length > 0,
  questions: (files: Files): ReactNode => <Select name="sector" label="Sector" choices={sectorsIn(files)} />,
  fieldsFrom: (valueOf: (name: string) => string): object => ({ test: { sector: valueOf("sector") } }),
};
