// GitHub's own description of its API, which every request to the stand-in and every answer is held to.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Ajv } from "ajv";

const file = createRequire(import.meta.url).resolve("@octokit/openapi/generated/api.github.com.json");
let described;
const description = () => (described ??= JSON.parse(readFileSync(file, "utf8")));

const followed = (part) =>
  part?.$ref
    ? part.$ref
        .split("/")
        .slice(1)
        .reduce((at, step) => at[step], description())
    : part;

/** As plain JSON Schema. A group may have no field that the description lacks. */
function written(part) {
  const { nullable, properties, items, example: _example, format: _format, ...schema } = followed(part);
  for (const keyword of ["oneOf", "anyOf", "allOf"]) schema[keyword] &&= schema[keyword].map(written);
  if (items) schema.items = written(items);
  if (properties) {
    schema.properties = Object.fromEntries(
      Object.entries(properties).map(([name, field]) => [name, written(field)]),
    );
    schema.additionalProperties = false;
  } else delete schema.additionalProperties;
  return nullable ? { anyOf: [{ type: "null" }, schema] } : schema;
}

/** A value with the least that its schema requires filled in around what is given. */
function filled(part, given) {
  const schema = followed(part);
  if (given === null || (given === undefined && schema.nullable)) return null;
  if (schema.oneOf ?? schema.anyOf) return filled((schema.oneOf ?? schema.anyOf)[0], given);
  if (schema.items) return (given ?? []).map((item) => filled(schema.items, item));
  if (!schema.properties)
    return given ?? schema.enum?.[0] ?? { string: "", integer: 0, boolean: false }[schema.type] ?? {};
  const names = new Set([...(schema.required ?? []), ...Object.keys(given ?? {})]);
  return Object.fromEntries(
    [...names].map((name) => [name, filled(schema.properties[name] ?? {}, given?.[name])]),
  );
}

const ajv = new Ajv({ strict: false, validateSchema: false, code: { optimize: false } });
const validators = new Map();

function hold(value, schema, what: string) {
  if (!validators.has(schema)) validators.set(schema, ajv.compile(written(schema)));
  const validate = validators.get(schema);
  if (!validate(value)) throw new Error(`${what}: ${ajv.errorsText(validate.errors)}`);
}

/** One call, such as `get` of `/pulls/{pull_number}`. */
export function operation(method: string, path: string) {
  const name = `${method} ${path}`;
  const {
    parameters = [],
    requestBody,
    responses,
  } = description().paths[`/repos/{owner}/{repo}${path}`][method];
  return {
    checkRequest(query: URLSearchParams, body: unknown) {
      for (const [key, value] of query) {
        const declared = parameters.map(followed).find((each) => each.in === "query" && each.name === key);
        if (!declared) throw new Error(`${name} takes no ${key}`);
        hold(declared.schema.type === "integer" ? Number(value) : value, declared.schema, name);
      }
      if (requestBody) hold(body, requestBody.content["application/json"].schema, name);
    },
    answer(status: number, given: unknown) {
      const { schema } = followed(responses[status]).content["application/json"];
      const value = filled(schema, given);
      hold(value, schema, `The answer to ${name}`);
      return value;
    },
    /** Any call can be refused, though the description does not list that for each. */
    refusal(message: string) {
      const value = { message, documentation_url: "" };
      hold(value, description().components.schemas["basic-error"], name);
      return value;
    },
  };
}
