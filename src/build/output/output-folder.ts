import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { paths } from "../../model/routes.ts";

const compressible = /\.(html|js|json|svg|xml)$/;
const [gzipped, brotlied] = [promisify(gzip), promisify(brotliCompress)];

export interface OutputFolder {
  /** Writes a file, with its compressed forms beside it. `twin` is a second address of the same file. */
  write(address: string, content: string | Uint8Array, twin?: string): Promise<void>;
}

export function folderAt(root: string): OutputFolder {
  function place(address: string): string {
    mkdirSync(dirname(join(root, address)), { recursive: true });
    return join(root, address);
  }
  return {
    async write(address, content, twin) {
      const data = typeof content === "string" ? Buffer.from(content) : content;
      const file = place(address);
      writeFileSync(file, data);
      if (twin) writeFileSync(place(twin), data);
      if (!compressible.test(address) || address === paths.manifest) return;
      // The scripts are few and every visitor loads them, so they get the slower settings.
      const level = address.startsWith(paths.engine) ? 9 : 5;
      const [gz, br] = await Promise.all([
        gzipped(data, { level }),
        brotlied(data, {
          params: {
            [constants.BROTLI_PARAM_QUALITY]: level,
            [constants.BROTLI_PARAM_SIZE_HINT]: data.length,
          },
        }),
      ]);
      writeFileSync(`${file}.gz`, gz);
      writeFileSync(`${file}.br`, br);
    },
  };
}
