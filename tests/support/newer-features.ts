// Finds what a script or a style sheet uses that one of the oldest supported browsers lacks, by MDN's data.
import { createRequire } from "node:module";
import type { CompatData, Identifier } from "@mdn/browser-compat-data";
import { parse } from "acorn";
import { full } from "acorn-walk";
import { oldestBrowsers } from "../../src/build/browsers.ts";

const { api, css, javascript }: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

const isAtMost = (version: string, oldest: string) =>
  version.replace("≤", "").localeCompare(oldest, "en", { numeric: true }) <= 0;

/** A prefixed form counts, as the bundler adds the prefixes. */
function isNewer(feature: Identifier | undefined) {
  const { support } = feature?.["__compat"] ?? {};
  if (!support) return false;
  return Object.entries(support).some(([browser, statements]) => {
    const oldest: string | undefined = Object(oldestBrowsers)[browser];
    const hadIt = [statements]
      .flat()
      .some(
        ({ version_added: since, flags }) =>
          !flags && typeof since === "string" && isAtMost(since, oldest ?? ""),
      );
    return oldest && !hadIt;
  });
}

const partsOf = (feature: Identifier | undefined) =>
  Object.entries(feature ?? {}).filter(([name]) => name !== "__compat");

const globals = { ...api, ...javascript.builtins };
const everydayTypes =
  /^(Node|Element|Document|Window|Navigator|History|URL\w*|Abort\w+|Re(quest|sponse)|HTML\w*Element)$/;
const members = [
  ...partsOf(javascript.builtins),
  ...partsOf(api).filter(([type]) => everydayTypes.test(type)),
].flatMap(([type, feature]) =>
  partsOf(feature).map(([name, member]) => ({ type, name, isNewer: isNewer(member) })),
);

/** As type and member, for a test to take away from a browser. */
export const newerMembers = members.filter((each) => each.isNewer).map(({ type, name }) => [type, name]);

// A script does not say whose method it calls, so a name counts only if no type had it then.
const oldNames = new Set(
  partsOf(globals).flatMap(([, feature]) =>
    partsOf(feature).flatMap(([name, member]) => (isNewer(member) ? [] : name.replace(/_static$/, ""))),
  ),
);
const newerMethods = new Set(members.flatMap(({ name }) => (oldNames.has(name) ? [] : name)));

export function newerInScript(script: string) {
  const found = new Set<string>();
  const program = parse(script, { ecmaVersion: 2022, sourceType: "module" });
  full(program, (node) => {
    if (node.type === "StaticBlock") found.add("static block");
    if (node.type === "Literal" && /\(\?<[=!]/.test(node.regex?.pattern ?? "")) found.add("lookbehind");
    if (node.type !== "CallExpression" && node.type !== "NewExpression") return;
    const { callee } = node;
    if (callee.type === "Identifier" && isNewer(globals[callee.name] ?? api.Window?.[callee.name]))
      found.add(callee.name);
    if (callee.type !== "MemberExpression" || callee.computed || callee.property.type !== "Identifier")
      return;
    const [owner, { name }] = [
      callee.object.type === "Identifier" ? callee.object.name : "",
      callee.property,
    ];
    if (isNewer(globals[owner]?.[`${name}_static`] ?? globals[owner]?.[name])) found.add(`${owner}.${name}`);
    else if (newerMethods.has(name)) found.add(`.${name}`);
  });
  return [...found];
}

/** Every CSS function, however deep MDN files it. */
const functionsIn = (feature: Identifier): [string, Identifier][] =>
  partsOf(feature).flatMap((part) => [part, ...functionsIn(part[1])]);
const cssFunctions = new Map(functionsIn(css.types ?? {}).toReversed());

const newerSyntax = {
  "range query": /@media[^{]*[<>]/,
  nesting: /[{;]\s*&/,
  "small, large or dynamic viewport unit": /\d[sld]v(h|w|i|b|min|max)\b/,
  "line height unit": /\dr?lh\b/,
  "container unit": /\dcq(h|w|i|b|min|max)\b/,
  "alternative text of content": /content:\s*"[^"]*"\s*\//,
};

/** What stands inside @supports has been asked for first, so it is not counted. */
export function newerInStyles(minified: string) {
  const styles = minified.replace(/@supports[^{]*\{(?:[^{}]*\{[^{}]*\})*\}/g, "");
  const found = Object.entries(newerSyntax).flatMap(([name, pattern]) => (pattern.test(styles) ? name : []));
  for (const [rule, name = ""] of styles.matchAll(/@([a-z-]+)/g))
    if (isNewer(css["at-rules"]?.[name])) found.push(rule);
  for (const [selectors] of styles.matchAll(/[^{};]*\{/g))
    for (const [pseudo, name = ""] of selectors.matchAll(/::?([a-z-]+)/g))
      if (isNewer(css.selectors?.[name])) found.push(pseudo);
  for (const [, name = "", value = ""] of styles.matchAll(/[{;]([a-z-]+):([^;{}]*)(?=[;}])/g)) {
    const property = css.properties?.[name];
    if (isNewer(property)) found.push(name);
    for (const [, word = "", bracket] of value.matchAll(/([a-z-]+)(\()?/g)) {
      if (bracket && isNewer(cssFunctions.get(word))) found.push(`${word}()`);
      else if (!isNewer(property) && isNewer(property?.[word])) found.push(`${name}:${word}`);
    }
  }
  return [...new Set(found)];
}
