/** GitHub drops a step's summary that is over 1 MiB. */
const summaryBytes = 900_000;

/** A code block that nothing in the text can break out of, so that an editor's words stay words. */
export function fenceCode(text: string, language: string): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longestRun + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}

/** Joins as many parts of a Markdown report as a step's summary holds. */
export function summaryOf(parts: string[], whereTheRestIs: string): string {
  let room = summaryBytes;
  const cut = parts.findIndex((part) => (room -= new TextEncoder().encode(part).length + 2) < 0);
  const shown =
    cut < 0 ? parts : [...parts.slice(0, cut), `This report is cut short here. ${whereTheRestIs}`];
  return `${shown.join("\n\n")}\n`;
}
