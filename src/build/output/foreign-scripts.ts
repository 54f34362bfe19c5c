import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { canRunScript } from "../../core/media/scripts.ts";
import { builtFiles } from "./built-files.ts";

/** What a build, Git, Apache or the disk keeps for itself. */
const housekeeping = /^(\.labsite-.*|\.git|\.ht\w+|lost\+found)$/;

/** The first file of an output folder that no build wrote and that could run a script. It stays published. */
export function findForeignScript(out: string): string | undefined {
  const built = builtFiles(out);
  function search(folder: string): string | undefined {
    for (const entry of readdirSync(join(out, folder), { withFileTypes: true })) {
      const address = `${folder}/${entry.name}`;
      if (housekeeping.test(entry.name) || built?.has(address)) continue;
      const file = join(out, address);
      // A link may lead to anything.
      const found = entry.isDirectory()
        ? search(address)
        : (!entry.isFile() || canRunScript(address, () => readFileSync(file))) && file;
      if (found) return found;
    }
    return undefined;
  }
  return existsSync(out) ? search("") : undefined;
}
