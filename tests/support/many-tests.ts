// A laboratory's spreadsheet of any length. Its tests are made up.
const analytes =
  "Nitrite Nitrate Lead Copper Iron Zinc Arsenic Cadmium Mercury Chloride Fluoride Sulphate Ammonium Turbidity Colour Aluminium Manganese Nickel Chromium Sodium Potassium Boron Barium Selenium Cyanide".split(
    " ",
  );
const matrices = [
  "drinking water",
  "pool water",
  "waste water",
  "sea water",
  "creams",
  "shampoo",
  "rinse solution",
  "swabs",
];

export const sheetHeadings = [
  "Code",
  "Name",
  "Sector",
  "Standards",
  "Turnaround",
  "Sample",
  "Price",
  "Accredited",
];

/** The rows under `sheetHeadings`. Each tenth has its price in words, and each seventh is not accredited. */
export const manyTests = (count: number, sectors: string[], mark = "Yes"): (string | number)[][] =>
  Array.from({ length: count }, (_, index) => {
    const round = Math.floor(index / (analytes.length * matrices.length));
    const matrix = matrices[Math.floor(index / analytes.length) % matrices.length];
    return [
      `T-${String(index + 1).padStart(4, "0")}`,
      `${analytes[index % analytes.length]} in ${matrix}${round > 0 ? `, method ${round + 1}` : ""}`,
      sectors[Math.floor(index / analytes.length) % sectors.length] ?? "",
      `ISO ${9000 + (index % 40)}`,
      index % 4 ? `${2 + (index % 5)} working days` : "",
      index % 3 ? "" : "500 ml in a clean bottle",
      index % 10 === 9 ? "on request" : 400 + (index % 37) * 50,
      index % 7 === 6 ? "No" : mark,
    ];
  });
