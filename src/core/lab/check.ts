// What the check and the launch checklist say of tests, prices and accreditations.
import type { BlockDefinitions } from "../../model/content/block-definition.ts";
import { isRow } from "../../model/lab/tests.ts";
import { dayMs } from "../../model/time/calendar.ts";
import { checklist } from "../check/release.ts";
import { groupBy } from "../helpers/group-by.ts";
import { formatCount, joinWords, quote } from "../problems/phrasing.ts";
import type { Advice } from "../problems/problems.ts";
import { cataloguePath, fileOfRoute } from "../read/inventory.ts";
import { descendants, type JsonNode, lineage, nodeAt, textAt } from "../read/json-node.ts";
import { isInDraft } from "../read/schedules.ts";
import type { Context } from "../resolve/context.ts";
import type { ResolvedSite } from "../resolve/site.ts";
import { childOf, type Field, rootField } from "../schema/field.ts";
import { calendarOf } from "../site/calendar.ts";
import { pagesOf } from "../site/loaded-site.ts";
import { anyShows } from "../site/resolved-fields.ts";
import { buildDay } from "../site/settings.ts";
import { recordedAccreditations } from "./accreditation.ts";
import { amountOf, currencyHint, currencyOf } from "./prices.ts";
import { rowIdOf, rowNodes, testNodes } from "./rows.ts";

const warningDays = 90;

/** Beyond this, a file's unmarked tests are counted and not listed. */
const mostUnmarkedListed = 100;

const nameOfTest = (test: JsonNode): string =>
  [test, test.parent]
    .flatMap((holder) =>
      ["name", "label", "heading", "title"].flatMap((field) => textAt(holder, field) ?? []),
    )
    .at(0) ?? "";

/** Pages could always share a code, so between them it only warns. */
function checkCodes({ content, problems }: Context): void {
  const tests = testNodes(content).filter((test) => !isInDraft(test));
  for (const [rowId, [first, ...others]] of groupBy(tests, rowIdOf)) {
    if (!rowId || !first) continue;
    for (const test of others.filter(
      (other) => other.file.path === cataloguePath || content.schedules.coincide(first, other),
    )) {
      const code = nodeAt(test, "code");
      problems.add(test.file.path === cataloguePath ? "error" : "warning", code ?? test, {
        message: code
          ? `The test ${quote(nameOfTest(first))} has the code ${quote(textAt(first, "code") ?? String(code.value))} already.`
          : `This sector has a test called ${quote(nameOfTest(first))} already.`,
        hint: "Give each test a code of its own, or delete one of the two.",
      });
    }
  }
}

function checkCurrency({ content, problems }: Context): void {
  if (nodeAt(content.documents.get("site.json"), "prices") || !content.documents.has("site.json")) return;
  const price = testNodes(content)
    .map((test) => nodeAt(test, "price"))
    .find((node) => amountOf(node, content) !== undefined);
  if (!price) return;
  const message = "The site has no currency, so prices that are numbers are shown without one.";
  problems.warn(price, message, currencyHint, {
    formHint: "Add “Prices” to the site's details.",
  });
}

function checkKnownCurrency({ content, problems }: Context): void {
  const [currency, node] = [
    currencyOf(content),
    nodeAt(content.documents.get("site.json"), "prices", "currency"),
  ];
  if (node && currency && !Intl.supportedValuesOf("currency").includes(currency))
    problems.warn(node, `No currency has the code ${quote(currency)}.`, "Look its code up in ISO 4217.");
}

function checkAccreditationIds({ content, problems }: Context): void {
  for (const [id, [, second]] of groupBy(recordedAccreditations(content), (entry) => textAt(entry, "id")))
    if (id && second)
      problems.error(
        nodeAt(second, "id") ?? second,
        `Two accreditations are called ${quote(id)}.`,
        "Change one of the two.",
      );
}

function checkLastDays({ content, problems }: Context, day: string): void {
  for (const entry of recordedAccreditations(content)) {
    const [node, until] = [nodeAt(entry, "until"), textAt(entry, "until")];
    const daysLeft = (Date.parse(until ?? "") - Date.parse(day)) / dayMs;
    if (!node || daysLeft > warningDays) continue;
    const subject = `The accreditation ${quote(textAt(entry, "id") ?? "")}`;
    const when = daysLeft === 0 ? "today" : `in ${formatCount(daysLeft, "day")}`;
    problems.warn(
      node,
      daysLeft < 0
        ? `${subject} ended on ${until}, so the site no longer shows it or its marks.`
        : `${subject} ends ${when}, on ${until}. After that day, the site no longer shows it or its marks.`,
      "Once it is renewed, give its new last day and certificate. If it is not, also correct the texts that claim it.",
    );
  }
}

function checkRowsListed(view: ResolvedSite): void {
  const { content, problems } = view.context;
  const unlisted = pagesOf(view)?.askable.find((test) => isRow(test) && !test.listedAt);
  const row = unlisted && rowNodes(content).find((node) => rowIdOf(node) === unlisted.id);
  if (!row) return;
  const message = `No page lists the tests of the sector ${quote(unlisted.sector ?? "")} that have no page.`;
  problems.warn(row, message, "Add a catalogue block to a page, or a tabs block that names this sector.");
}

export function checkTests(view: ResolvedSite): void {
  const { context, site } = view;
  for (const check of [checkCodes, checkCurrency, checkKnownCurrency, checkAccreditationIds]) check(context);
  if (!site || context.problems.hasErrors) return;
  checkLastDays(context, buildDay(calendarOf(site), context.settings));
  checkRowsListed(view);
}

const askedFacts = {
  body: "accrediting body",
  number: "number",
  symbol: "symbol",
  certificate: "certificate",
  until: "last day",
};

/** A kit is no test, and a group's mark follows from its tests unless all of them are accredited. */
function needsMark(test: JsonNode, inFile: JsonNode[], definitions: BlockDefinitions): boolean {
  const page = lineage(test).at(-1) ?? test;
  const holder = test.parent?.path.reduce<Field>(childOf, rootField(page, definitions));
  const isProduct = [test, nodeAt(page, "test")].some((facts) => nodeAt(facts, "product")?.value === true);
  if (isProduct || holder?.schema.isProduct || isInDraft(test)) return false;
  return test.parent !== page || inFile.every((part) => part === test || nodeAt(part, "accredited")?.value);
}

function showsAccreditations({ documents }: Context["content"], definitions: BlockDefinitions): boolean {
  const types = [...documents.values()]
    .flatMap((root) => descendants(root))
    .flatMap((node) => (node.name === "type" && !isInDraft(node) ? String(node.value) : []));
  return anyShows(types, "scope", definitions);
}

/** Asks for what each accreditation lacks and for every unmarked test, once the site claims any accreditation. */
export function checkTestsForRelease({ content, problems, definitions }: Context): void {
  const [recorded, tests] = [recordedAccreditations(content), testNodes(content)];
  const ask = (place: JsonNode, advice: Advice): undefined =>
    problems.add("warning", place, { ...advice, group: checklist.accreditation });
  const markOf = (test: JsonNode): unknown => nodeAt(test, "accredited")?.value;

  const site = content.documents.get("site.json");
  if (!site || (recorded.length === 0 && !tests.some((test) => markOf(test) === true))) return;
  if (recorded.length === 0)
    ask(site, {
      message: "Tests are marked as accredited, but the site does not say by whom.",
      hint: 'Add "accreditations" to site.json.',
      formHint: "Add an accreditation to the site's details.",
      lacks: "accreditations",
    });
  else if (!showsAccreditations(content, definitions))
    ask(nodeAt(content.documents.get(fileOfRoute(textAt(site, "home") ?? "")), "blocks") ?? site, {
      message: "No page shows the accreditations. Add an Accreditations block, here or on another page.",
      hint: 'Its "type" is "accreditations".',
      formHint: "It shows their symbols, certificates and scope.",
    });

  for (const entry of recorded) {
    const lacking = Object.entries(askedFacts).filter(([field]) => !nodeAt(entry, field));
    if (lacking.length === 0) continue;
    const [fields, words] = [lacking.map(([field]) => quote(field)), lacking.map(([, name]) => name)];
    ask(entry, {
      message: `The accreditation ${quote(textAt(entry, "id") ?? "")} lacks its ${joinWords(words, "and")}.`,
      hint: `Add ${joinWords(fields, "and")}, as the accrediting body gives them.`,
      formHint: "Fill that in, as the accrediting body gives it.",
      lacks: lacking[0]?.[0],
    });
  }

  const isOpen = (test: JsonNode): boolean =>
    markOf(test) === undefined || (markOf(test) === true && recorded.length > 1);
  for (const inFile of groupBy(tests, ({ file }) => file).values()) {
    const open = inFile.filter((test) => isOpen(test) && needsMark(test, inFile, definitions));
    for (const [index, test] of open.slice(0, mostUnmarkedListed).entries()) {
      const more = index === mostUnmarkedListed - 1 ? open.length - mostUnmarkedListed : 0;
      const question = markOf(test) ? "Which accreditation covers" : "Does an accreditation cover";
      ask(test, {
        message: `${question} ${quote(nameOfTest(test))}?${more > 0 ? ` The same goes for ${formatCount(more, "more test")}.` : ""}`,
        hint: 'Give it "accredited", with the id of that accreditation or with false.',
        formHint: "Choose under “Accredited”. The table of tests can mark many at once.",
      });
    }
  }
}
