import type { Advice } from "../problems/problems.ts";

export type Mark = "{" | "}" | "[" | "]" | "," | ":";

/** A word of a JSON file, as it was meant. A stray one has no place in JSON, whatever surrounds it. */
export interface Token {
  kind: Mark | "text" | "literal" | "stray";
  offset: number;
  end: number;
  value?: string | number | boolean | null;
  /** Whether the token was miswritten, so that its value is a guess and is not checked any further. */
  isGuess?: boolean;
  /** A token that a repair has inserted has none. */
  layout?: { line: number; indent: number; startsLine: boolean };
}

/** One mistake in how a file is written. */
export interface SyntaxFault extends Advice {
  offset: number;
  /** Whether the fault has only one reading, so that the file still builds. */
  isHarmless?: boolean;
  /** One paste brings many of these, so they are reported together. */
  isWidespread?: boolean;
  /** What --fix writes. Only a fault with a single reading has it. */
  mend?: { offset: number; length: number; content: string }[];
}

/** What stands at one place of a file. With a fault and no end, the reading cannot go on. */
export interface Word {
  end?: number;
  token?: Pick<Token, "kind" | "value" | "isGuess">;
  fault?: SyntaxFault;
}

export const isOpener = (kind?: string): boolean => kind === "{" || kind === "[";
export const isCloser = (kind?: string): boolean => kind === "}" || kind === "]";

export const guessedText = (value: string): Word["token"] => ({ kind: "text", value, isGuess: true });
