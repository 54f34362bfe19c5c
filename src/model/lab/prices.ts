/** Making a format takes far longer than using it. A site has two for each language. */
const formats = new Map<string, Intl.NumberFormat>();

/** A price in a language's form. It is never rounded, and a whole one has no decimals. */
export function formatPrice(amount: number, language: string, currency?: string): string {
  const minimumFractionDigits = Number.isInteger(amount) ? 0 : 2;
  const key = [language, currency, minimumFractionDigits].join();
  const format =
    formats.get(key) ??
    new Intl.NumberFormat(language, {
      ...(currency && { style: "currency", currency, currencyDisplay: "narrowSymbol" }),
      minimumFractionDigits,
      maximumFractionDigits: 20,
    });
  formats.set(key, format);
  return format.format(amount);
}

/** Drops the noise that binary arithmetic leaves, as in 1312.5000000000002. */
export const withoutNoise = (amount: number): number => Number(amount.toPrecision(14));
