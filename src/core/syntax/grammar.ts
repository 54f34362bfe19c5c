import { isCloser, isOpener, type Token } from "./tokens.ts";

/** A bracket that is still open. */
export interface Open {
  token: Token;
  /** Where it stands among the tokens, and where its latest value starts. */
  index: number;
  valueIndex: number;
  depth: number;
  /** How far its first line is indented. */
  innerIndent?: number;
  /** In a list, what its first entry starts with. */
  entryKind?: Token["kind"];
  outer?: Open;
}

/** Where the reading stands. It is never changed, so that a repair can be tried from any earlier token. */
export interface State {
  expects: "value" | "entry" | "name" | "colon" | "comma" | "end";
  open?: Open;
  /** How often the file has looked unlike a tidy one. That is no fault, but shows where one lies. */
  oddities: number;
}

export const start: State = { expects: "value", oddities: 0 };

export const closerOf = ({ token }: Open): "}" | "]" => (token.kind === "{" ? "}" : "]");

/** The open brackets, innermost first. */
export function stillOpen(state?: State): Open[] {
  const opens: Open[] = [];
  for (let open = state?.open; open; open = open.outer) opens.push(open);
  return opens;
}

function isOutOfLine({ kind, layout }: Token, { token, innerIndent }: Open): boolean {
  const opened = token.layout;
  if (!layout) return false;
  if (isCloser(kind))
    return !!opened && layout.line !== opened.line && (!layout.startsLine || layout.indent !== opened.indent);
  const isOutdented = !!opened && opened.indent > 0 && layout.indent <= opened.indent;
  return layout.startsLine && (isOutdented || layout.indent !== (innerIndent ?? layout.indent));
}

/** Tidy files indent by their brackets, have no comma before a closing one, and do not mix kinds in a list. */
function isOdd(token: Token, { expects, open }: State): boolean {
  if (!open) return false;
  if (isOutOfLine(token, open)) return true;
  if (isCloser(token.kind)) return expects !== "comma";
  const startsLinesLate = !!token.layout?.startsLine && open.innerIndent === undefined;
  return expects === "entry" && !!open.entryKind && (token.kind !== open.entryKind || startsLinesLate);
}

/** JSON's grammar, with a comma allowed after the last entry. Gives nothing if the token cannot come next. */
export function advance(state: State, token: Token, index: number): State | undefined {
  const { kind, layout } = token;
  const { expects } = state;
  let { open } = state;
  const oddities = state.oddities + Number(isOdd(token, state));
  if (open && expects === "entry" && !open.entryKind) open = { ...open, entryKind: kind };
  if (open && layout?.startsLine) open = { ...open, innerIndent: open.innerIndent ?? layout.indent };
  const then = (next: State["expects"], inside = open): State => ({ expects: next, open: inside, oddities });

  if (open && kind === closerOf(open) && expects !== "value" && expects !== "colon")
    return { expects: open.outer ? "comma" : "end", open: open.outer, oddities };
  switch (expects) {
    case "end":
      return undefined;
    case "name":
      return kind === "text" ? then("colon") : undefined;
    case "colon":
      return open && kind === ":" ? then("value", { ...open, valueIndex: index + 1 }) : undefined;
    case "comma":
      return kind === "," ? then(open?.token.kind === "{" ? "name" : "entry") : undefined;
    default: {
      if (kind === "text" || kind === "literal") return then(open ? "comma" : "end");
      if (!isOpener(kind)) return undefined;
      const inner = { token, index, valueIndex: index, depth: (open?.depth ?? 0) + 1, outer: open };
      return then(kind === "{" ? "name" : "entry", inner);
    }
  }
}
