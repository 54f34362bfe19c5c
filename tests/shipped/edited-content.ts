import { readFileSync } from "node:fs";
import { fontFile } from "../../src/build/engine.ts";
import { frozenContent, pageWith, textOf } from "../support/content.ts";
import { pasted } from "../support/guide.ts";
import { logo, portrait } from "../support/rebranded.ts";

// The frozen site as editors leave it. It shows that the tests of the shipped content survive valid edits.
export const editedContent = frozenContent();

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

edit("constants.json", /"phone": \{[^}]*\},/, pasted('"phone":'));
edit("constants.json", /"paternity": \{[^}]*\},/, pasted('"paternity":'));
edit("faqs/contact.json", '"items": [', `$&\n${pasted('"question":')}`);
edit("pages/waterchemistry.json", '"tabs": [', `$&\n${pasted("Nitrate")}`);
edit("news.json", '"items": [', `$&\n${pasted("balance room")}${pasted("water forum")}`);
editedContent["pages/news.json"] = JSON.stringify(pageWith([{ type: "news" }]));
editedContent["pages/pool-water.json"] = pasted("Pool water");
edit("pages/services/water_testing.json", '"tabs": [', '"sector": "Water", $&');
edit("site.json", '"sectors":', `"notices": [${pasted("Closed for the cyclone")}], $&`);
edit("site.json", '"holidays": [', `$&\n${pasted("Spring Festival")}`);
edit("pages/home.json", '"type": "cards",', `${pasted("2027-03-31")}$&`);
edit("pages/about_us.json", '"type": "timeline",', `${pasted('"draft"')}$&`);
editedContent["pages/swimming-pools.json"] = pasted("Regular checks");
edit("navigation.json", '"items": [', `$&\n${pasted("/swimming-pools")}`);
editedContent["media/certificate-testing.pdf"] = "%PDF-1.7\n%%EOF";
rename("pages/germs.json", "pages/identification.json");
editEverywhere('/germs"', '/identification"');
editEverywhere("(/germs)", "(/identification)");
edit("redirects.json", "[]", `[${pasted("/germs")}, { "from": "/particulate", "to": "/services/device" }]`);

editedContent["forms/complaint.json"] = pasted("Complaint");
edit("pages/quality-system.json", '"blocks": [', `$&${pasted('"type": "form"')}`);
edit("inquiry.json", '"required":', `${pasted("moreFields")}$&`);

// A rebranding, with a colour that earns a warning and a logo that repeats the name.
const name = "Laboratoire d’Analyses de l’Océan Indien & Associés";
editEverywhere("Example Labs", name);
edit("site.json", /"logo": \{[^}]*\},/, pasted('"logo":') + pasted("sharePicture"));
edit("site.json", /"colours": \{[^}]*\},/, pasted('"colours":'));
edit("site.json", /"accent": "#\w+"/, '"accent": "#e07b00"');
edit("site.json", '"alt": ""', `"alt": "${name}"`);
edit("pages/about_us.json", "media/team-1.svg", "media/anna.jpg");
edit("pages/paternity.json", '"blocks": [', `$&${pasted("Our mark")}${pasted('"video"')}`);
Object.assign(editedContent, {
  "pictures.json": `{ "pictures": [${pasted('"focus"')}] }`,
  "root/google1234.txt": "google-site-verification: google1234",
  "media/logo.png": await logo(1400, 300),
  "media/logo-white.png": await logo(1400, 300, "#fff"),
  "media/mark.png": await logo(200, 200),
  "media/anna.jpg": await portrait(300, 400, 40, 25),
  "media/share.jpg": await portrait(1200, 630, 50, 40),
  "media/brand.woff2": readFileSync(fontFile()),
});

// A deleted test, a page that nothing leads to, and JSON as people type it.
delete editedContent["pages/particulate.json"];
editEverywhere("[Particulate matter](/particulate)", "Particulate matter");
edit("pages/services/device.json", /\{[^{}]*"\/particulate"[^{}]*\}/, "");
editedContent["pages/été.json"] = `{ // For the summer
"title":"Été", "description": "Call us.",
   "blocks": [{"type":"text","markdown":"[Call us now](tel:+2304661234)"},]}`;
