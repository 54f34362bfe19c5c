import { blockReferences, fieldReferences, kindWords } from "../../src/core/schema/reference.ts";
import { type BlockReference, type FieldReference, galleryRoute } from "../../src/model/api/preview.ts";
import { describeForJson, fileSchemas, lookUpRef } from "../../src/core/schema/schemas.ts";
import { blocksOnDisk } from "./block-files.ts";

/** Descriptions speak about Markdown's marks, so those must show as they are. */
const literal = (text: string): string => text.replace(/[\\*_[\]<|`]/g, "\\$&");

const table = (headings: string[], rows: string[][]): string =>
  [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

const fieldTable = (fields: FieldReference[]): string =>
  table(
    ["Field", "Takes", "Meaning"],
    fields.map(({ name, kind, isRequired, description }) => [
      isRequired ? `**\`${name}\`**` : `\`${name}\``,
      kind,
      literal(description),
    ]),
  );

const isSame = (a: FieldReference, b: FieldReference): boolean =>
  a.name === b.name && a.description === b.description;

/** The fields that more than half of the blocks have. They are explained once. */
function sharedFields(blocks: BlockReference[]): FieldReference[] {
  const all = blocks.flatMap(({ fields }) => fields);
  return all.filter((field) => {
    const alike = all.filter((other) => isSame(field, other));
    return alike[0] === field && alike.length > blocks.length / 2;
  });
}

function blockSection(
  { type, description, fields, examples }: BlockReference,
  shared: FieldReference[],
): string[] {
  const common = fields.filter((field) => shared.some((other) => isSame(field, other)));
  const own = fields.filter((field) => !common.includes(field));
  return [
    `### ${type}`,
    literal(description),
    ...examples.map((json) => `\`\`\`json\n${json}\n\`\`\``),
    own.length > 0 ? fieldTable(own) : "",
    `[Shared fields](#shared-fields): ${common.map(({ name }) => `\`${name}\``).join(", ")}.`,
  ];
}

/** The reference of the page's and every block's fields. */
export function blockManual(): string {
  const blocks = blockReferences(blocksOnDisk);
  const shared = sharedFields(blocks);
  const { page } = fileSchemas;
  const kinds = Object.entries(kindWords).map(([name, kind]) => {
    const schema = lookUpRef(name)?.schema ?? {};
    return [kind, literal(describeForJson(schema) || (schema.title ?? ""))];
  });
  return [
    "<!-- Generated from schemas/ by `npm run generate`. -->",
    "# Block reference",
    `A page is a few fields and a list of blocks. \`labsite dev\` shows every example below as it looks on your site, at \`${galleryRoute}\`.`,
    "A field in **bold** is required wherever its group is present. `cards[].title` is the `title` of each entry in `cards`. Where an example names `media/example.svg`, name a picture of your own.",
    table(
      ["Block", "Shows"],
      blocks.map(({ type, description }) => [`[${type}](#${type})`, literal(description)]),
    ),
    "## The page",
    literal(describeForJson(page)),
    fieldTable(fieldReferences(page)),
    "## Kinds of value",
    table(["Kind", "Meaning"], kinds),
    "## Shared fields",
    fieldTable(shared),
    "## Blocks",
    ...blocks.flatMap((block) => blockSection(block, shared)),
  ].join("\n\n");
}

/** The reference of the files that hold for the whole site. */
export function siteManual(): string {
  const files = (
    ["site", "navigation", "catalogue", "news", "inquiry", "form", "pictures", "redirects"] as const
  ).map((name) => [name === "form" ? "forms/NAME.json" : `${name}.json`, fileSchemas[name]] as const);
  return [
    "<!-- Generated from schemas/ by `npm run generate`. -->",
    "# Site reference",
    "These files of the content folder hold for the whole site. A field in **bold** is required wherever its group is present. `menu[].label` is the `label` of each entry in `menu`. The [block reference](blocks.md) covers pages and the kinds of value.",
    table(
      ["File", "Holds"],
      files.map(([name, schema]) => [
        `[${name}](#${name.toLowerCase().replace(/\W/g, "")})`,
        literal(describeForJson(schema)),
      ]),
    ),
    ...files.flatMap(([name, schema]) => [`## ${name}`, fieldTable(fieldReferences(schema))]),
  ].join("\n\n");
}
