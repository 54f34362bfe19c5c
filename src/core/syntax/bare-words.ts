import { quote } from "../problems/phrasing.ts";
import { follows, matchAt, patterns } from "./patterns.ts";
import { guessedText, type Word } from "./tokens.ts";

const upToQuote = /[^"\r\n]{0,20000}/y;
const unquotedName = /[a-zA-Z$][\w.-]*(?=[ \t]*:[ \t]*\S)/y;

// Words with no quotes run to the comma or bracket that ends them. A constant's braces are its own.
const unquotedValue = /(?:\{\{[^{}\r\n]*\}\}|[^,}\]\r\n]|,(?!\s*(?:$|["}\]]|[\w$]+\s*:))(?![ \t]*[\r\n]))+/y;
const strayWords = /[;.=，：()+](?![\w.])|(?:\{\{[^{}\r\n]*\}\}|[^,{}[\]"\r\n])+|./y;

function adviceOnValue(word: string): { message: string; hint: string } {
  if (/^(true|false|yes|no)$/i.test(word)) {
    const hint = `Write ${/^[ty]/i.test(word)}, in small letters.`;
    return { message: `${quote(word)} is not understood here.`, hint };
  }
  if (/^[-+.]?\d[\d,.]*$|^\d{1,3}( \d{3})+$/.test(word)) {
    const hint =
      "Write digits alone, with a point for decimals. If it is meant as text, put it in double quotes.";
    return { message: `${quote(word)} cannot be read as a number.`, hint };
  }
  return {
    message: `The text ${quote(word)} has no quotes around it.`,
    hint: `Write ${quote(word)}, with the quotes.`,
  };
}

/** Reads what starts with no quote, and is neither a number nor a mark. */
export function readBareWords(text: string, offset: number, isValue: boolean): Word {
  const words = matchAt(upToQuote, text, offset) ?? "";
  const end = offset + words.length;
  const name = isValue ? undefined : matchAt(unquotedName, text, offset);
  const after = isValue ? patterns.afterValue : patterns.afterNameOrEntry;
  if (text[end] === '"' && follows(after, text, end + 1)) {
    const hint = 'Start the text with a straight double quote (").';
    const fault = { offset, message: "An opening quote is missing here.", hint };
    return { end: end + 1, token: guessedText(words), fault };
  }
  if (name) {
    const hint = `Write ${quote(name)}, with the quotes.`;
    const fault = { offset, message: "A field's name has no quotes around it.", hint, isWidespread: true };
    return { end: offset + name.length, token: { kind: "text", value: name }, fault };
  }
  const value = isValue && /[\p{L}\p{N}]/u.test(words) && !/^[(=;]\s*[{[]/.test(words);
  const word = (matchAt(value ? unquotedValue : strayWords, text, offset) ?? "").trimEnd();
  return value
    ? { end: offset + word.length, token: guessedText(word), fault: { offset, ...adviceOnValue(word) } }
    : { end: offset + word.length, token: { kind: "stray", value: word } };
}
