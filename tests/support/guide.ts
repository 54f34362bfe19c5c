import { readFileSync } from "node:fs";
import { join } from "node:path";
import { projectRoot } from "./content.ts";

const examples = ["editing-by-hand.md", "forms.md"].flatMap((name) =>
  [...readFileSync(join(projectRoot, "docs", name), "utf8").matchAll(/```json\n([^]*?)```/g)].map(
    ([, json]) => json,
  ),
);

/** The one example of the manual that has these words. */
export function pasted(words: string) {
  const found = examples.filter((json) => json.includes(words));
  if (found.length !== 1) throw new Error(`${found.length} examples have ${words}`);
  return found[0];
}
