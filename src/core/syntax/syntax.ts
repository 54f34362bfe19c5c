import { limits } from "../limits.ts";
import type { TextFile } from "../problems/problems.ts";
import { advance, start } from "./grammar.ts";
import { faultOfRepair, faultOfStumble } from "./grammar-faults.ts";
import { bestRepair } from "./repairs.ts";
import { isCloser, type SyntaxFault, type Token } from "./tokens.ts";
import { readWords } from "./words.ts";

export interface Reading {
  /** Sound JSON, with every fault repaired. It is missing when one was beyond repair. */
  tokens?: Token[];
  faults: SyntaxFault[];
}

function trailingCommas(tokens: Token[]): SyntaxFault[] {
  const isTrailing = (token: Token, next?: Token): boolean =>
    token.kind === "," && token.end > token.offset && isCloser(next?.kind) && next?.end !== next?.offset;
  return tokens
    .filter((token, index) => isTrailing(token, tokens[index + 1]))
    .map(({ offset }) => ({
      offset,
      message: "There is a comma after the last entry.",
      hint: "Delete it.",
      isHarmless: true,
      mend: [{ offset, length: 1, content: "" }],
    }));
}

const jsonLike = /^\s*[{[]|["”’']\s{0,9}:/;

const notJson: SyntaxFault = {
  offset: 0,
  message: "This file is not written in JSON.",
  hint: 'Start from a copy of a file that works. It opens with {, and has lines such as "title": "Water".',
};

const nestingFault = ({ offset }: Token): SyntaxFault => ({
  offset,
  message: `Brackets are nested more than ${limits.bracketDepth} deep here, which is the limit.`,
  hint: "Move the inner part to a page of its own.",
});

/**
 * Reads a faulty file as the editor meant it: each fault is noted and repaired in memory, and the reading goes on.
 * A parser alone would report several errors for one mistake, and none for those after it.
 */
export function readSyntax(file: TextFile): Reading {
  if (!jsonLike.test(file.text)) return { faults: [notJson] };
  const { tokens, faults } = readWords(file.text);
  if (!tokens) return { faults };
  const states = [start];
  let work = 0;
  for (
    let state = start;
    state.expects !== "end" || states.length <= tokens.length;
    state = states.at(-1) ?? start
  ) {
    const index = states.length - 1;
    const token = tokens[index];
    const next = token && advance(state, token, index);
    if (token && (next?.open?.depth ?? 0) > limits.bracketDepth)
      return { faults: [...faults, nestingFault(token)] };
    if (next) {
      states.push(next);
      continue;
    }
    // Beside a text whose end was guessed, the fault is more likely the guess's than a second mistake.
    const isBesideGuess =
      faults.length > 0 &&
      (tokens[index - 1]?.isGuess || (index === tokens.length && tokens.at(-2)?.isGuess));
    if (isBesideGuess || work > limits.repairWork) return { faults };
    work += tokens.length;
    const stumble = { tokens, states };
    const repair = bestRepair(stumble);
    faults.push(repair ? faultOfRepair(repair, stumble, file) : faultOfStumble(stumble));
    if (!repair?.isSure) return { faults };
    tokens.splice(repair.index, repair.removed.length, ...repair.added);
    states.length = repair.index + 1;
  }
  return { tokens, faults: [...faults, ...trailingCommas(tokens)] };
}
