// The merge sees only files. The oracle here knows which item is which, and so what the right result is.
import { dequal } from "dequal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { runs } from "../support/runs.ts";
import { mergeOne } from "./support/merging.ts";

interface Item {
  id: number;
  fields: Record<string, string>;
}

/** Only a table has columns. A cell is the field of its row that has its column's id for a name. */
interface Version {
  items: Item[];
  columns: Item[];
}

// Few enough that neighbours often agree, which is what misleads a merge that goes by likeness.
const figures = ["2 days", "3 days", "5 days"];
const page = (block) => ({ title: "Water", blocks: [block] });

/** `named` is the field that tells items apart, and `others` are those that hold figures. */
const subjects = {
  "a table": {
    file: "pages/water.json",
    named: "0",
    hasColumns: true,
    write: ({ items, columns }) =>
      page({
        type: "table",
        caption: "Limits",
        columns: columns.map(({ fields }) => fields.heading),
        rows: items.map(({ fields }) => columns.map(({ id }) => fields[id] ?? "")),
      }),
  },
  "a list of groups": {
    file: "site.json",
    named: "name",
    others: ["date", "closes", "opens"],
    write: ({ items }) => ({ hours: { holidays: items.map(({ fields }) => fields) } }),
  },
  "a list of blocks with no title": {
    file: "pages/water.json",
    named: "markdown",
    others: ["tone", "until"],
    write: ({ items }) => ({ blocks: items.map(({ fields }) => ({ type: "text", ...fields })) }),
  },
  "a list of words": {
    file: "site.json",
    named: "word",
    others: [],
    write: ({ items }) => ({ sectors: items.map(({ fields }) => fields.word) }),
  },
  "a text's paragraphs": {
    file: "pages/water.json",
    named: "word",
    others: [],
    write: ({ items }) =>
      page({ type: "text", markdown: items.map(({ fields }) => fields.word).join("\n\n") }),
  },
  translations: {
    file: "translations/fr/pages/water.json",
    named: "source",
    others: ["translation"],
    write: ({ items }) => ({ texts: items.map(({ fields }) => fields) }),
  },
};

/** Makes a base and two edited versions from a stream of numbers. With `hasTwins`, names repeat too. */
function scenario(subject, numbers: number[], hasTwins: boolean) {
  let [drawn, nextId] = [0, 0];
  const below = (limit: number) => numbers[drawn++ % numbers.length] % limit;
  const figure = () => figures[below(figures.length)];
  const newColumn = () => ({ id: nextId, fields: { heading: `Heading ${nextId++}` } });
  const columns = subject.hasColumns ? Array.from({ length: 3 + below(2) }, newColumn) : [];
  const othersIn = (version) => subject.others ?? version.columns.filter(({ id }) => id).map(({ id }) => id);
  const newItem = (version, name = `Test ${nextId}`) => ({
    id: nextId++,
    fields: {
      [subject.named]: name,
      ...Object.fromEntries(othersIn(version).map((each) => [each, figure()])),
    },
  });
  const base = { columns, items: [] };
  base.items = Array.from({ length: 4 + below(3) }, () =>
    newItem(base, hasTwins ? `Twin ${below(3)}` : undefined),
  );

  function edited() {
    const version: Version = structuredClone(base);
    const log = [];
    for (let left = hasTwins ? 1 : 1 + below(3); left > 0; left--) {
      const kinds = ["change", "change", "rename", "replace", "add", "delete", "move"];
      const isOfColumn = subject.hasColumns && below(4) === 0;
      const list = isOfColumn ? version.columns : version.items;
      const [kind, at] = [kinds[below(kinds.length)], below(list.length)];
      const [item, others] = [list[at], othersIn(version)];
      if (isOfColumn && (item.id === 0 || list.length < 3)) continue;
      function added() {
        if (!isOfColumn) return newItem(version);
        const column = newColumn();
        for (const row of version.items) row.fields[column.id] = `${nextId++} days`;
        return column;
      }
      if (kind === "add") list.splice(below(list.length + 1), 0, added());
      else if (kind === "replace") list.splice(at, 1, added());
      else if (kind === "delete") list.splice(at, 1);
      else if (kind === "move") list.splice(below(list.length), 0, ...list.splice(at, 1));
      else if (isOfColumn) item.fields.heading = `Heading ${nextId++}`;
      else if (kind === "rename" || others.length === 0) item.fields[subject.named] = `Test ${nextId++}`;
      else item.fields[others[below(others.length)]] = figure();
      if (isOfColumn && !list.includes(item)) for (const row of version.items) delete row.fields[item.id];
      log.push({ kind, isOfColumn, id: kind === "add" ? undefined : item.id });
    }
    return { version, log };
  }
  return { base, mine: edited(), theirs: edited() };
}

const clash = Symbol("clash");

const mergedValue = (base, mine, theirs) =>
  mine === base || mine === theirs ? theirs : theirs === base ? mine : clash;

/** The right items, in no order. Nothing if the two have really contradicted each other. */
function rightItems(lists: Item[][], isGone = (_field: string) => false): Item[] | undefined {
  const items = [];
  for (const id of new Set(lists.flat().map((item) => item.id))) {
    const [base, mine, theirs] = lists.map((list) => list.find((item) => item.id === id)?.fields);
    const changes = (side) => Object.keys(base).filter((name) => name in side && side[name] !== base[name]);
    if (!base) items.push({ id, fields: mine ?? theirs });
    else if (!mine || !theirs) {
      if (changes(mine ?? theirs ?? {}).some((name) => !isGone(name))) return undefined;
    } else {
      const names = Object.keys({ ...mine, ...theirs });
      const fields = names.map((name) => [name, mergedValue(base[name], mine[name], theirs[name])]);
      if (fields.some(([, value]) => value === clash)) return undefined;
      if ([mine, theirs].some((side) => changes(side).some(isGone))) return undefined;
      items.push({ id, fields: Object.fromEntries(fields) });
    }
  }
  return items;
}

function rightVersion(versions: Version[]): Version | undefined {
  const columns = rightItems(versions.map((each) => each.columns));
  const isGone = (name) => columns.length > 0 && !columns.some(({ id }) => String(id) === name);
  const items =
    columns &&
    rightItems(
      versions.map((each) => each.items),
      isGone,
    );
  return items && { columns, items };
}

/** The first list in a file, as one text for each item. A cell is named by its heading. */
function itemsWritten(value): string[] {
  const [block] = value.blocks ?? [];
  if (block?.rows)
    return block.rows.map((row) =>
      block.columns
        .map((name, at) => `${name}: ${row[at]}`)
        .toSorted()
        .join(),
    );
  if (value.title) return block.markdown.split("\n\n");
  return (value.blocks ?? value.texts ?? value.sectors ?? value.hours.holidays).map((item) =>
    JSON.stringify(item),
  );
}

/** Any two items that both people have stand in the order of whoever changed it. */
function isRightOrder(ids: number[], versions: Version[], hasMoves: boolean[]) {
  return ids.every((first, at) =>
    ids.slice(at + 1).every((second) => {
      const [base, ...ofSides] = versions.map(({ items }) => {
        const [a, b] = [first, second].map((id) => items.findIndex((item) => item.id === id));
        return a < 0 || b < 0 ? undefined : a < b;
      });
      if (ofSides.includes(undefined))
        return !ofSides.some((is, side) => is === false && !hasMoves[1 - side]);
      return mergedValue(base, ...ofSides);
    }),
  );
}

const pairs = runs(400, 2000);
const streams = fc.sample(fc.array(fc.noBias(fc.nat(9999)), { minLength: 90, maxLength: 90 }), {
  seed: 23,
  numRuns: pairs,
});

test.each(Object.entries(subjects))(
  `in %s, ${pairs} pairs of edits merge rightly or ask, and edits to different items never ask`,
  (_name, subject) => {
    const faults = [];
    const counts = { merged: 0, plain: 0, contradicting: 0 };
    for (const [run, numbers] of streams.entries()) {
      const hasTwins = run % 4 === 0;
      const { base, mine, theirs } = scenario(subject, numbers, hasTwins);
      const versions = [base, mine.version, theirs.version];
      const { text, questions } = mergeOne(subject.file, versions.map(subject.write));
      const written = versions.map((version) => itemsWritten(subject.write(version)));
      const story = [
        run,
        ...written.map((items) => items.join(" | ")),
        JSON.stringify([mine.log, theirs.log]),
      ]
        .concat(itemsWritten(JSON.parse(text)).join(" | "))
        .join("\n");
      const right = rightVersion(versions);
      const logs = [mine.log, theirs.log];
      const hasMoves = logs.map((log) => log.some(({ kind }) => kind === "move"));
      const isShared = mine.log.some(
        ({ id }) => id !== undefined && theirs.log.some((other) => other.id === id),
      );
      const isOfTwins = new Set(written[0]).size < written[0].length;
      const isPlain =
        right &&
        !isShared &&
        logs.flat().filter(({ kind }) => kind === "move").length < 2 &&
        logs.flat().every(({ kind, isOfColumn }) => {
          const isInPlace = kind === "change" || kind === "rename";
          return isOfColumn ? kind === "move" : isInPlace || !isOfTwins;
        });
      counts.plain += Number(Boolean(isPlain));
      counts.contradicting += Number(!right);
      if (isPlain && questions.length > 0) faults.push(`Asked about plain edits: ${story}`);
      if (questions.length > 0) continue;
      // Files that are the same cannot show which of two equal items each person meant.
      if (isOfTwins && written[1].join() === written[2].join()) continue;
      if (!right) {
        faults.push(`Did not ask: ${story}`);
        continue;
      }
      const [got, wanted] = [JSON.parse(text), subject.write(right)].map(itemsWritten);
      if (!dequal(got.toSorted(), wanted.toSorted())) {
        faults.push(`Silently wrong: ${story}`);
        continue;
      }
      // Once items around it have come, moved or gone too, no file shows which place a renamed item had.
      const isTraceable = ({ id, fields }) =>
        logs.every((log) => log.length === 1) ||
        logs.flat().every(({ kind }) => !["add", "delete", "move"].includes(kind)) ||
        base.items.some((item) => item.id === id && item.fields[subject.named] === fields[subject.named]);
      const ids = got
        .map((item) => right.items[wanted.indexOf(item)])
        .filter(isTraceable)
        .map(({ id }) => id);
      if (!isOfTwins && new Set(got).size === got.length && !isRightOrder(ids, versions, hasMoves))
        faults.push(`In a wrong order: ${story}`);
      counts.merged++;
    }
    expect(faults.slice(0, 3)).toEqual([]);
    // So that the edits really are of all three sorts.
    expect(Math.min(...Object.values(counts))).toBeGreaterThan(pairs / 20);
  },
);
