// The tests as they stand in the files, and the names by which links and visitors' lists know them.
import { anchorOfRow, rowIdPrefix } from "../../model/lab/tests.ts";
import { memoize } from "../helpers/memoize.ts";
import type { Content } from "../read/content.ts";
import { cataloguePath } from "../read/inventory.ts";
import { descendants, type JsonNode, lineage, nodeAt, textAt } from "../read/json-node.ts";
import type { Context } from "../resolve/context.ts";

export const rowNodes = ({ documents }: Pick<Content, "documents">): JsonNode[] =>
  nodeAt(documents.get(cataloguePath), "tests")?.items ?? [];

const testsInPage = memoize((page: JsonNode): JsonNode[] =>
  descendants(page).filter(({ name, fields }) => name === "test" && fields),
);

/** The facts of every test: those of pages and their entries, and then the rows. */
export const testNodes = (content: Content): JsonNode[] => [
  ...[...content.pages.values()].flatMap((page) => (page ? testsInPage(page) : [])),
  ...rowNodes(content),
];

/** Capitals and the kind of punctuation do not tell two codes apart. */
export const codeKey = (code: string): string =>
  code
    .trim()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}.]/gu, "-");

export const rowIdFrom = (words: string): string => `${rowIdPrefix}test-${codeKey(words)}`;

/** A row with no code goes by its name and sector. */
export function rowIdOf(test: JsonNode): string | undefined {
  const [code, name, sector] = ["code", "name", "sector"].map((field) => textAt(test, field));
  const words = code ?? (test.file.path === cataloguePath && name && `${name} ${sector}`);
  return words ? rowIdFrom(words) : undefined;
}

/** One sector's rows that this view of the site has. A preview has not filled in their constants. */
export const shownRows = ({ content, hidden }: Context, sector: string): JsonNode[] =>
  rowNodes(content).filter(
    (row) => !hidden.nodes.has(row) && content.constants.expand(textAt(row, "sector") ?? "") === sector,
  );

/** What links can name in a list of one sector's rows, or of all tests. */
export function listedAnchors(context: Context, sector?: string): string[] {
  const isShown = (test: JsonNode): boolean => !lineage(test).some((node) => context.hidden.nodes.has(node));
  const tests =
    sector === undefined ? testNodes(context.content).filter(isShown) : shownRows(context, sector);
  return tests.flatMap((test) => rowIdOf(test) ?? []).map(anchorOfRow);
}
