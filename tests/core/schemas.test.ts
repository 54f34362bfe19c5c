import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { fileKindOf, lookUpRef } from "../../src/core/schema/schemas.ts";
import type { Schema } from "../../src/model/content/schema.ts";
import { filesIn } from "../support/build.ts";
import { projectRoot, frozenContent } from "../support/content.ts";

function partsOf(schema: Schema, path: string): [string, Schema][] {
  const inner = Object.entries({
    ...schema.definitions,
    ...schema.properties,
    ...(schema.items && { "[]": schema.items }),
  });
  return [[path, schema], ...inner.flatMap(([name, part]) => partsOf(part, `${path} ${name}`))];
}

const schemas = new Map<string, Schema>(
  [...filesIn(join(projectRoot, "schemas"))]
    .filter(([path]) => path.endsWith(".json"))
    .map(([path, bytes]) => [path.slice(1), JSON.parse(bytes.toString())]),
);
const parts = [...schemas].flatMap(([path, schema]) => partsOf(schema, path));
const pathsWhere = (isWrong: (schema: Schema) => unknown) =>
  parts.filter(([, part]) => isWrong(part)).map(([path]) => path);

test("every schema is valid draft-07, with no keyword that nothing reads", () => {
  const keywords = [
    "patternErrorMessage",
    "patternFormHint",
    "jsonHint",
    "cellsPer",
    "isKey",
    "ascendingBy",
    "foundBy",
    "isProduct",
    "isTranslated",
    "label",
    "isRare",
    "madeFrom",
    "about",
  ];
  const ajv = new Ajv({ discriminator: true, strictTypes: false, keywords });
  for (const [path, schema] of schemas) ajv.addSchema(schema, path);
  for (const [path, schema] of schemas) {
    expect(schema.$schema).toBe("http://json-schema.org/draft-07/schema#");
    expect(ajv.getSchema(path)).toBeTypeOf("function");
  }
});

test("every field has a description", () => {
  const shared = (ref?: string) => (ref ? lookUpRef(ref)?.schema.description : undefined);
  // A shared kind may have a title in its place, and then each field of that kind needs its own description.
  const { definitions } = schemas.get("fields.schema.json");
  const isTitledKind = (schema) => Object.values(definitions).includes(schema) && Boolean(schema.title);
  expect(
    pathsWhere((schema) => !schema.description && !shared(schema.$ref) && !isTitledKind(schema)),
  ).toEqual([]);
});

test("no description speaks of JSON, which belongs in jsonHint", () => {
  const json =
    /[[\]"`\\]|\*\*|\{\{|\{\}|\.(json|md)\b|\b(media|text|faqs|forms|translations)\/|\b(true|false|left out|constants?)\b|month-day/i;
  const fieldName = /\b[a-z]+[A-Z][a-z]/;
  expect(pathsWhere(({ description = "" }) => json.test(description) || fieldName.test(description))).toEqual(
    [],
  );
  expect(pathsWhere(({ description, jsonHint }) => jsonHint && !description)).toEqual([]);
});

test("every pattern has a hint in plain words", () => {
  expect(pathsWhere(({ pattern, patternErrorMessage }) => pattern && !patternErrorMessage)).toEqual([]);
});

test("VS Code gives each content file the schema that the check uses", () => {
  const settings = JSON.parse(readFileSync(join(projectRoot, ".vscode/settings.json"), "utf8"));
  const rules: { fileMatch: string[]; url: string }[] = settings["json.schemas"];
  const matches = (glob: string, path: string) =>
    new RegExp(`^${glob.replace("**/*", ".+")}$`).test(`/content/${path}`);
  for (const path of Object.keys(frozenContent()).filter((each) => each.endsWith(".json"))) {
    const urls = rules
      .filter(({ fileMatch }) => fileMatch.some((glob) => matches(glob, path)))
      .map(({ url }) => url);
    expect(urls).toEqual([`./schemas/${fileKindOf(path)}.schema.json`]);
  }
});
