import { shippedBlocks } from "../../../src/blocks/definitions.generated.ts";
import { textIn, withText } from "../../../src/core/edit/files.ts";
import { mergeFiles } from "../../../src/core/merge/merge.ts";

/** Each file is a text, or a value that is written as JSON. */
export const filesOf = (contents: Record<string, unknown>) =>
  Object.entries(contents).reduce(
    (files, [path, content]) =>
      content === undefined
        ? files
        : withText(files, path, typeof content === "string" ? content : JSON.stringify(content, null, 2)),
    new Map(),
  );

/** Merges three versions of some files, and gives every question the same answer. */
export function mergeAll(versions: Record<string, unknown>[], answer = "mine") {
  const [base, mine, theirs] = versions.map(filesOf);
  const questions = [];
  const files = mergeFiles({ base, mine, theirs }, shippedBlocks, (each) => (questions.push(each), answer));
  return {
    texts: Object.fromEntries([...files.keys()].map((path) => [path, textIn(files, path)])),
    questions,
  };
}

export function mergeOne(file: string, contents: unknown[], answer?: string) {
  const { texts, questions } = mergeAll(
    contents.map((content) => ({ [file]: content })),
    answer,
  );
  return { text: texts[file], questions };
}
