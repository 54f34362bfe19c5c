// Reads and edits a file of settings by the rules of systemd's EnvironmentFile, which are not a shell's or dotenv's.
import type { Environment } from "./machine.ts";

/** A name, any quoted parts, and then the rest of the line, in which quotes are plain characters. */
const assignment =
  /^[ \t]*(\w+)[ \t]*=[ \t]*((?:(?:'[^']*'|"(?:[^"\\]|\\[^])*")[ \t]*)*)((?:[^\\\r\n]|\\[^])*)(\r?\n)?/gm;

const unescaped = (_escape: string, character: string): string => (character === "\n" ? "" : character);

function valueOf(quoted: string, rest: string): string {
  const start = quoted.replace(
    /(?:'([^']*)'|"((?:[^"\\]|\\[^])*)")[ \t]*/g,
    (_part, single?: string, double = "") => single ?? double.replace(/\\(["\\`$\n])/g, unescaped),
  );
  return start + rest.replace(/(?<![\\])[ \t]+$/, "").replace(/\\([^])/g, unescaped);
}

export const parseEnvironment = (text: string): Environment =>
  Object.fromEntries(
    [...text.matchAll(assignment)].map(([, name, quoted = "", rest = ""]) => [name, valueOf(quoted, rest)]),
  );

const lineFor = (name: string, value: string): string =>
  `${name}=${/^[\w@%+=:,./-]*$/.test(value) ? value : `"${value.replace(/["\\`$]/g, "\\$&")}"`}\n`;

/** Sets some settings, and removes those that are undefined. Every other line stays as it was written. */
export function editEnvironment(text: string, changes: Record<string, string | undefined>): string {
  const present = parseEnvironment(text);
  const edited = text.replace(assignment, (line, name: string) => {
    const value = changes[name];
    if (!Object.hasOwn(changes, name) || value === present[name]) return line;
    return value === undefined ? "" : lineFor(name, value);
  });
  const added = Object.entries(changes)
    .map(([name, value]) => (value === undefined || name in present ? "" : lineFor(name, value)))
    .join("");
  return added && /[^\n]$/.test(edited) ? `${edited}\n${added}` : edited + added;
}
