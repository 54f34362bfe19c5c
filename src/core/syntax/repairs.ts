import { advance, type State, stillOpen } from "./grammar.ts";
import { isCloser, isOpener, type Token } from "./tokens.ts";

/** One slip of the hand, undone: at `index`, some tokens are taken out and some put in. */
export interface Repair {
  index: number;
  removed: Token[];
  added: Token[];
}

/** A reading that has stopped. `states` holds the state before each token, up to the one that does not fit. */
export interface Stumble {
  tokens: Token[];
  states: State[];
}

interface Trial extends Repair {
  /** The index of the next token that does not fit. It is infinite when the whole file then reads. */
  reach: number;
  oddities: number;
}

type Kinds = Token["kind"][];

// Each list has the likelier slips first.
const forgotten: Kinds[] = [
  [","],
  [":"],
  ["}"],
  ["]"],
  ["{"],
  ["["],
  ["}", ","],
  ["]", ","],
  ["text", ":", "["],
  ["text", ":", "{"],
];
const mistyped: Kinds = [",", ":", "}", "]", "{", "["];

const lookBack = 4;
const odditiesTried = 12;

/** A repair after which the reading stumbles again as soon as this was probably not the right one. */
const leastReach = 2;

export const movesBracket = ({ removed, added }: Repair): boolean =>
  [...removed, ...added].some(({ kind }) => isOpener(kind) || isCloser(kind));

export const inventsName = ({ added }: Repair): boolean => added[1]?.kind === ":";

function repairsAt(tokens: Token[], index: number): Repair[] {
  const [previous, token, next] = [tokens[index - 1], tokens[index], tokens[index + 1]];
  const offset = previous?.end ?? 0;
  // A bracket after a colon is on that line. Elsewhere nothing says where the missing mark stood.
  const layoutOf = ([replaced]: Token[], kind: string): Token["layout"] =>
    (replaced ?? (previous?.kind === ":" && isOpener(kind) ? previous : undefined))?.layout;
  const repair = (removed: Token[], kinds: Kinds): Repair => ({
    index,
    removed,
    added: kinds.map((kind) => ({
      kind,
      offset,
      end: offset,
      isGuess: kind === "text",
      layout: layoutOf(removed, kind),
    })),
  });
  const repairs = forgotten.map((kinds) => repair([], kinds));
  if (previous?.kind === ":") repairs.push(repair([], ["text"]));
  if (!token || token.kind === "text" || token.kind === "literal") return repairs;
  const isWords = token.kind === "stray" && /[\p{L}\p{N}]/u.test(String(token.value));
  repairs.push(...(isWords ? [repair([token], ["text"])] : mistyped.map((kind) => repair([token], [kind]))));
  repairs.push(repair([token], []));
  if (isCloser(token.kind) && next?.kind === ",") repairs.push(repair([token, next], []));
  if (token.kind === "," && next && isCloser(next.kind))
    repairs.push(repair([token, next], [next.kind, ","]));
  return repairs;
}

/** A wrong bracket is often noticed much later: where the layout first disagreed, or where a list began. */
function suspects({ states }: Stumble): number[] {
  const last = states.length - 1;
  const firstOddities = new Map<Token | undefined, number>();
  states.forEach(({ open, oddities }, index) => {
    const isOdd = oddities < (states[index + 1]?.oddities ?? 0);
    if (isOdd && !firstOddities.has(open?.token)) firstOddities.set(open?.token, index);
  });
  const places = [last, ...[...firstOddities.values()].slice(-odditiesTried)];
  const nearby = places.flatMap((index) => Array.from({ length: lookBack + 1 }, (_, back) => index - back));
  const beginnings = places
    .flatMap((index) => stillOpen(states[index]))
    .flatMap(({ index, valueIndex }) => [valueIndex, index, index + 1]);
  return [...new Set([...nearby, ...beginnings, 0])];
}

function tryOut(repair: Repair, { tokens, states }: Stumble): Trial | undefined {
  let state = repair.added.reduce<State | undefined>(
    (before, token) => before && advance(before, token, repair.index),
    states[repair.index],
  );
  let index = repair.index + repair.removed.length;
  for (let token = tokens[index]; state && token; token = tokens[++index]) {
    const next = advance(state, token, index);
    if (!next) break;
    state = next;
  }
  const isWhole = index === tokens.length && state?.expects === "end";
  return state && { ...repair, reach: isWhole ? Infinity : index, oddities: state.oddities };
}

/** Whether the rest of the file can be checked on the strength of a repair. A wrong one would invent errors. */
function isSure(trial: Trial, { tokens, states }: Stumble): boolean {
  if (!movesBracket(trial)) return true;
  const leavesEmpty = isCloser(trial.added[0]?.kind) && isOpener(tokens[trial.index - 1]?.kind);
  if (inventsName(trial) || leavesEmpty || trial.reach === tokens.length) return false;
  const { oddities = 0, expects } = states.at(-1) ?? {};
  const isTidier = trial.oddities < oddities || trial.oddities === 0;
  if (isTidier && tokens.some(({ layout }) => layout?.indent)) return true;
  const met = tokens[states.length - 1];
  const isNoticedAtOnce = expects !== "end" && met !== undefined && !isCloser(met.kind);
  return isNoticedAtOnce && trial.reach === Infinity;
}

/** Tries every small repair at each suspect place. The best lets the reading go furthest, and leaves it tidiest. */
export function bestRepair(stumble: Stumble): (Repair & { isSure: boolean }) | undefined {
  const { tokens, states } = stumble;
  const at = states.length - 1;
  const undoesDoubling = ({ index, removed, added }: Repair): boolean =>
    added.length === 0 &&
    removed.length === 1 &&
    [tokens[index - 1], tokens[index + 1]].some((beside) => beside?.kind === removed[0]?.kind);
  // Editors forget a mark more often than they add a wrong one, unless a key strikes twice.
  const size = (repair: Repair): number =>
    undoesDoubling(repair) ? 0 : 10 * repair.removed.length + repair.added.length;
  const best = suspects(stumble)
    .flatMap((index) => repairsAt(tokens, index))
    .filter((repair) => repair.index >= at - lookBack || movesBracket(repair))
    .flatMap((repair) => tryOut(repair, stumble) ?? [])
    .filter(({ reach }) => reach > at + leastReach)
    .toSorted((a, b) => b.reach - a.reach || a.oddities - b.oddities || size(a) - size(b))
    .find((trial) => trial.reach === Infinity || isSure(trial, stumble));
  return best && { ...best, isSure: isSure(best, stumble) };
}
