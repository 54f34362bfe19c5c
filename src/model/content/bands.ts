interface Band {
  below?: number;
  upTo?: number;
}

/** With a decimal point or comma, or else with one of them between thousands. */
const notations = [
  { pattern: /^(\d+[.,]?\d*|[.,]\d+)$/, thousands: "" },
  { pattern: /^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/, thousands: "," },
  { pattern: /^[1-9]\d{0,2}((\.\d{3})+,\d*|(\.\d{3}){2,})$/, thousands: "." },
];

/** What a typed number can mean, in digits and a point: nothing, one value, or two for a comma as in 1,200. */
export function digitsOf(typed: string): string[] {
  const text = typed.replace(/\s/g, "");
  return notations
    .filter(({ pattern }) => pattern.test(text))
    .map(({ thousands }) => text.replaceAll(thousands, "").replace(",", "."));
}

export const readingsOf = (typed: string): number[] => digitsOf(typed).map(Number);

export function bandOf<Each extends Band>(bands: Each[], value: number): Each | undefined {
  return bands.find(({ below, upTo }) => (below === undefined ? value <= (upTo ?? Infinity) : value < below));
}
