import { copyFileSync, linkSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { isCompressible, paths } from "../../model/site/routes.ts";

const [gzipAsync, brotliAsync] = [promisify(gzip), promisify(brotliCompress)];

export interface OutputFolder {
  /** Writes a file that all pages share, with its compressed forms beside it. */
  write(address: string, content: string | Uint8Array): Promise<void>;
  /** Writes a file of one page, which a host compresses when it is asked for. `twin` is its second address. */
  writePlain(address: string, content: string, twin?: string): void;
}

export function linkOrCopy(from: string, to: string): void {
  try {
    linkSync(from, to);
  } catch {
    // Some disks have no hard links.
    copyFileSync(from, to);
  }
}

export function folderAt(root: string): OutputFolder {
  function place(address: string): string {
    const file = join(root, address);
    mkdirSync(dirname(file), { recursive: true });
    return file;
  }
  return {
    writePlain(address, content, twin) {
      const file = place(address);
      writeFileSync(file, content);
      if (twin) linkOrCopy(file, place(twin));
    },

    async write(address, content) {
      const data = typeof content === "string" ? Buffer.from(content) : content;
      const file = place(address);
      writeFileSync(file, data);
      if (!isCompressible(address) || address === paths.manifest) return;
      // The scripts are few and every visitor loads them, so they get the slower settings.
      const level = address.startsWith(paths.engine) ? 9 : 5;
      const params = { [constants.BROTLI_PARAM_QUALITY]: level };
      const [gz, br] = await Promise.all([gzipAsync(data, { level }), brotliAsync(data, { params })]);
      writeFileSync(`${file}.gz`, gz);
      writeFileSync(`${file}.br`, br);
    },
  };
}
