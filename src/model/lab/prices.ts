/** A price in a language's form. It is never rounded, and a whole one has no decimals. */
export function formatPrice(amount: number, language: string, currency?: string): string {
  return new Intl.NumberFormat(language, {
    ...(currency && { style: "currency", currency, currencyDisplay: "narrowSymbol" }),
    minimumFractionDigits: Number.isInteger(amount) ? 0 : 2,
    maximumFractionDigits: 20,
  }).format(amount);
}

/** Drops the noise that binary arithmetic leaves, as in 1312.5000000000002. */
export const withoutNoise = (amount: number): number => Number(amount.toPrecision(14));
