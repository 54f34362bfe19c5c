import { readFileSync } from "node:fs";
import { join } from "node:path";
import { frozenContent, projectRoot, textOf } from "../support/content.ts";

// The frozen site as editors leave it. It shows that the tests of the shipped content survive valid edits.
export const editedContent = frozenContent();

const guide = readFileSync(join(projectRoot, "docs", "editing.md"), "utf8");

/** What a recipe of the guide says to paste. */
function pasted(recipe: string, index = 0) {
  const [, section] = guide.split(`## ${recipe}\n`);
  return [...section.matchAll(/```json\n([^]*?)```/g)][index][1];
}

function edit(path: string, from: string | RegExp, to: string) {
  const text = textOf(editedContent, path);
  editedContent[path] = text.replace(from, to);
  if (editedContent[path] === text) throw new Error(`${path} has no ${from}.`);
}

function editEverywhere(from: string, to: string) {
  const paths = Object.keys(editedContent).filter((path) => /\.(json|md)$/.test(path));
  for (const path of paths) editedContent[path] = textOf(editedContent, path).replaceAll(from, to);
}

function rename(from: string, to: string) {
  editedContent[to] = editedContent[from];
  delete editedContent[from];
}

edit("constants.json", /"phone": \{[^}]*\},/, pasted("Change the phone number"));
edit("constants.json", /"paternity": \{[^}]*\},/, pasted("Correct a turnaround"));
edit("faqs/contact.json", '"items": [', `$&\n${pasted("Add a question")}`);
edit("pages/waterchemistry.json", '"tabs": [', `$&\n${pasted("Add a tab")}`);
edit("news.json", '"items": [', `$&\n${pasted("Add a news item")}`);
editedContent["pages/swimming-pools.json"] = pasted("Add a page with its menu entry");
edit("navigation.json", '"items": [', `$&\n${pasted("Add a page with its menu entry", 1)}`);
editedContent["media/certificate-testing.pdf"] = "%PDF-1.7\n%%EOF";
rename("pages/germs.json", "pages/identification.json");
editEverywhere('/germs"', '/identification"');
editEverywhere("(/germs)", "(/identification)");
edit("redirects.json", "[]", `[${pasted("Rename a page")}]`);

// A rebranding, with a colour that earns a warning and a logo that repeats the name.
const name = "Laboratoire d’Analyses de l’Océan Indien & Associés";
editEverywhere("Example Labs", name);
edit("site.json", /"accent": "#\w+"/, '"accent": "#e07b00"');
edit("site.json", '"alt": ""', `"alt": "${name}"`);
editedContent["media/logo.svg"] =
  '<svg xmlns="http://www.w3.org/2000/svg" width="1400" height="300"><rect width="1400" height="300"/></svg>';

// A deleted test, a page that nothing leads to, and JSON as people type it.
delete editedContent["pages/particulate.json"];
editEverywhere("[Particulate matter](/particulate)", "Particulate matter");
edit("pages/services/device.json", /\{[^{}]*"\/particulate"[^{}]*\}/, "");
editedContent["pages/été.json"] = `{ // For the summer
"title":"Été", "description": "Call us.",
   "blocks": [{"type":"text","markdown":"[Call us now](tel:+2304661234)"},]}`;
