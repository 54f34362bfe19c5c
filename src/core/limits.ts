/** Far above real use. Past one of them the check refuses at once, instead of running out of time or memory. */
export const limits = {
  textFileBytes: 1_000_000,
  mediaFileBytes: 50_000_000,
  /** How deep an SVG's groups may lie in each other, and how much text its abbreviations may stand for. */
  drawingDepth: 1000,
  abbreviatedCharacters: 10_000_000,
  picturePixels: 120_000_000,
  addressCharacters: 80,
  bracketDepth: 64,
  /** The most tokens in one file: names, values and punctuation. */
  wordsPerFile: 150_000,
  /** The most work for repairs: their number in one file, times its tokens. */
  repairWork: 500_000,
  problemsPerFile: 200,
  /** A link, or another value that has a fixed form. */
  valueCharacters: 2_000,
  markdownCharacters: 100_000,
  markdownLines: 3_000,
  markdownMarksPerParagraph: 1_000,
  markdownTableCells: 10_000,
  markdownDepth: 32,
  constantCharacters: 2_000,
  constantDepth: 32,
  embedDepth: 32,
  valuesPerPage: 50_000,
  charactersPerPage: 2_000_000,
} as const;
