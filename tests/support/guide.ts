import { readFileSync } from "node:fs";
import { join } from "node:path";
import { projectRoot } from "./content.ts";

const guide = ["editing-by-hand.md", "launching.md", "forms.md"]
  .map((name) => readFileSync(join(projectRoot, "docs", name), "utf8"))
  .join("\n");

/** What a recipe of the manual says to paste. */
export function pasted(recipe: string, index = 0) {
  const [, section] = guide.split(`## ${recipe}\n`);
  return [...section.matchAll(/```json\n([^]*?)```/g)][index][1];
}
