import { quote } from "../problems/phrasing.ts";
import { lineAndColumn, type TextFile } from "../problems/problems.ts";
import { closerOf, type State, stillOpen } from "./grammar.ts";
import { inventsName, movesBracket, type Repair, type Stumble } from "./repairs.ts";
import { isCloser, isOpener, type SyntaxFault, type Token } from "./tokens.ts";

const markNames: Record<string, string> = {
  "{": "an opening brace {",
  "}": "a closing brace }",
  "[": "an opening square bracket [",
  "]": "a closing square bracket ]",
  ",": "a comma (,)",
  ":": "a colon (:)",
};

const pairUp = "Look at what you changed last: each { needs its }, and each [ its ].";

const describeToken = (token: Token): string => markNames[token.kind] ?? quote(String(token.value));
const sentence = (words: string): string => `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;
const fault = (offset: number, words: string, hint: string): SyntaxFault => ({
  offset,
  message: sentence(words),
  hint,
});

function explainMissing({ index, added }: Repair, { tokens, states }: Stumble, file: TextFile): SyntaxFault {
  const [first] = added;
  const { open } = states[index] ?? {};
  const offset = first?.offset ?? 0;
  const marks = added
    .map(({ kind }) => kind)
    .join(" and ")
    .replace("and ,", "and a comma");
  if (marks === ",") {
    return fault(
      offset,
      "a comma is missing",
      "Add a comma (,) here. Every entry but the last needs one after it.",
    );
  }
  if (marks === ":") return fault(offset, "a colon is missing", "Add a colon (:) after the name.");
  if (marks === "text")
    return fault(offset, "this field has no value", "Write one after the colon, or delete the field.");
  if (open && isCloser(first?.kind)) {
    const { line } = lineAndColumn({ file, offset: open.token.offset });
    const bracket = open.token.kind === "{" ? "brace {" : "square bracket [";
    return fault(offset, `the ${bracket} that opens on line ${line} is never closed`, `Add ${marks} here.`);
  }
  const place = tokens[index - 1]?.kind === ":" ? offset : (tokens[index]?.offset ?? offset);
  return fault(place, `${markNames[marks]} is missing`, `Add ${marks} here.`);
}

const outsideQuotes = (token: Token): SyntaxFault => ({
  ...fault(
    token.offset,
    `${describeToken(token)} stands outside any quotes`,
    "Delete it, or move it into a text.",
  ),
  isWidespread: true,
});

function explainMisplaced({ removed, added }: Repair, token: Token): SyntaxFault {
  const [meant] = added;
  const { offset } = token;
  if (!meant && token.kind === "stray") return outsideQuotes(token);
  if (!meant) {
    const hint = removed.length > 1 ? "Delete it, and the comma after it." : "Delete it.";
    return fault(offset, `there is ${describeToken(token)} too many here`, hint);
  }
  if (meant.kind === "text") {
    return fault(
      offset,
      `the text ${describeToken(token)} has no quotes around it`,
      `Write ${describeToken(token)}, with the quotes.`,
    );
  }
  if (added.length > 1)
    return fault(offset, `this comma stands before the ${meant.kind}`, `Move it after the ${meant.kind}.`);
  return fault(
    offset,
    `${describeToken(token)} stands where ${describeToken(meant)} belongs`,
    `Type ${meant.kind} in its place.`,
  );
}

/** Says what the editor has to do, in the terms of the repair that was found. */
export function faultOfRepair(
  repair: Repair & { isSure: boolean },
  stumble: Stumble,
  file: TextFile,
): SyntaxFault {
  const [token] = repair.removed;
  if (inventsName(repair)) {
    const hint = `Restore the line that opens this part. It has the form "name": ${repair.added.at(-1)?.kind}`;
    return fault(
      stumble.tokens[repair.index]?.offset ?? 0,
      "a name and an opening bracket are missing before this",
      hint,
    );
  }
  const found = token ? explainMisplaced(repair, token) : explainMissing(repair, stumble, file);
  if (repair.isSure || !movesBracket(repair)) return found;
  return {
    ...found,
    message: "The brackets of this file do not pair up. It shows here, but the slip may be further up.",
    hint: pairUp,
  };
}

function endsTooEarly(state: State | undefined, offset: number): SyntaxFault {
  const closers = stillOpen(state).map(closerOf).join(" ");
  return fault(offset, "the file ends too early", `Restore its missing end, or close it with ${closers}`);
}

/** Says what is wrong where no small repair helps. */
export function faultOfStumble({ tokens, states }: Stumble): SyntaxFault {
  const at = states.length - 1;
  const [previous, token, state] = [tokens[at - 1], tokens[at], states[at]];
  if (!token || !state) return endsTooEarly(state, previous?.end ?? 0);
  const { offset, kind } = token;
  const before = previous?.offset ?? offset;
  if (kind === "stray") return outsideQuotes(token);
  if (state.expects === "end") {
    if (at === 1)
      return fault(
        before,
        "this file has no braces around it",
        "Put { at the top of the file and } at the bottom.",
      );
    const hint = "Move it up, to where it belongs, or delete it.";
    return fault(offset, "this stands after the brace that ends the file", hint);
  }
  if (state.expects === "colon") {
    const hint =
      'Write a field as "name": "value". To add a paragraph to the text before, put it inside that text, after \\n\\n.';
    return fault(before, "this text is not followed by a colon and a value", hint);
  }
  if (kind === ":" && state.open?.token.kind === "[") {
    const hint =
      "Put { before the entry's first field and } after its last, or move the field out of the [ ].";
    return fault(before, "this field stands in a list, without braces around it", hint);
  }
  if (state.open && isCloser(kind) && state.expects !== "value") {
    return fault(
      offset,
      `${describeToken(token)} stands where ${markNames[closerOf(state.open)]} belongs`,
      pairUp,
    );
  }
  if (state.expects === "name" && isOpener(kind)) {
    const hint =
      "Move it between the square brackets [ ] of its list. If it is a field, put its name and a colon before it.";
    return fault(offset, "this entry stands outside any list, and has no name", hint);
  }
  if (state.expects === "comma" && kind === "text" && previous?.kind === "text") {
    const hint =
      "Join the two into one text, with \\n\\n between paragraphs. If they are two entries, put a comma between them.";
    return fault(offset, "a second text follows the first", hint);
  }
  const wanted = { name: "a field's name", comma: markNames[","], value: "a value", entry: "an entry" }[
    state.expects
  ];
  return fault(
    offset,
    `${describeToken(token)} stands where ${wanted} belongs`,
    'Write each field as "name": "value", with commas between the fields.',
  );
}
