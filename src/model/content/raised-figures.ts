// Raised and lowered figures are characters of their own, so they hold in titles, search, mail and spreadsheets too.

export type Level = "raised" | "lowered";

const mapCharacters = (plain: string, shifted: string): Map<string, string> =>
  new Map([...plain].map((character, index) => [character, shifted.charAt(index)]));

/** Letters only where phones have them. Of the three dashes, the last is the one that comes back. */
const characters: Record<Level, Map<string, string>> = {
  raised: mapCharacters(
    "0123456789+–−-=()abcdefghijklmnoprstuvwxyz",
    "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ",
  ),
  lowered: mapCharacters("0123456789+–−-=()aeox", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₒₓ"),
};

/** Raises or lowers a text, or returns undefined if one of its characters has no such form. */
export function atLevel(text: string, level: Level): string | undefined {
  const forms = characters[level];
  const shifted = [...forms.values()];
  const result = [...text].map((each) =>
    /\s/.test(each) || shifted.includes(each) ? each : forms.get(each),
  );
  return result.includes(undefined) ? undefined : result.join("");
}

const plainForms = new Map(
  Object.values(characters).flatMap((forms) => [...forms].map(([plain, shifted]) => [shifted, plain])),
);

export const onTheLine = (text: string): string =>
  [...text].map((each) => plainForms.get(each) ?? each).join("");

/** Writes text that has no raised or lowered characters in plain notation, as in 10^2.5 and a_w. */
export function spellOutLevel(text: string, level: Level): string {
  const inside = text.trim();
  return text.replace(
    inside,
    () => (level === "raised" ? "^" : "_") + (inside.length > 1 ? `(${inside})` : inside),
  );
}
