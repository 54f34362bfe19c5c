// In these fonts a letter is drawn as a sign, so that the "£ 10 mg" of the clipboard was "≤ 10 µg" on the screen.
import type { Remarks } from "./pasted.ts";

const unknown = "□";

const signsFrom = (first: number, signs: string): [number, string][] =>
  [...signs].map((sign, index) => [first + index, sign]);

/** Adobe's Symbol encoding. Its m is taken as the micro sign, which is what keyboards and searches use. */
const symbol = new Map([
  ...signsFrom(0x21, "!∀#∃%&∋()∗+,−./0123456789:;<=>?"),
  ...signsFrom(0x40, "≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_"),
  ...signsFrom(0x60, "‾αβχδεφγηιϕκλµνοπθρστυϖωξψζ{|}∼"),
  ...signsFrom(0xa1, "ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵"),
  ...signsFrom(0xc0, "ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓"),
  ...signsFrom(0xe0, "◊⟨®©™∑"),
  ...signsFrom(0xf1, "⟩∫"),
]);

/** The Wingdings signs that Word's autocorrect and tick boxes produce. */
const wingdings = new Map([
  ...signsFrom(0x4a, "☺😐☹"),
  ...signsFrom(0x6c, "●"),
  ...signsFrom(0x6e, "■☐"),
  ...signsFrom(0xa7, "▪☐"),
  ...signsFrom(0xd8, "➢"),
  ...signsFrom(0xdf, "←→↑↓"),
  ...signsFrom(0xe7, "←→"),
  ...signsFrom(0xfb, "✗✓☒☑"),
]);

/** Programs also write these fonts' signs as private characters, from U+F020 on. */
const privateStart = 0xf000;

export function withRealSigns(text: string, font: string, remarks: Remarks): string {
  const isSignFont = /^(symbol( ?mt)?|wingdings( \d)?|webdings)$/.test(font);
  const signs =
    font === "wingdings" ? wingdings : !isSignFont || font.startsWith("symbol") ? symbol : undefined;
  return text.replace(isSignFont ? /[!-~¡-ÿ\uf020-\uf0ff]/g : /[\uf020-\uf0ff]/g, (character) => {
    const code = character.charCodeAt(0) % privateStart;
    const sign = code === 0x20 ? " " : signs?.get(code);
    if (!sign) remarks.add(`A sign of a special font could not be read, and shows as ${unknown}.`);
    else if (!isSignFont) remarks.add(`A sign came without its font, and was taken as ${sign}. Check it.`);
    return sign ?? unknown;
  });
}
