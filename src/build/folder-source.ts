import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { type FileEntry, type FileSource, isHiddenFolder } from "../core/read/file-source.ts";
import { rollBackInterrupted } from "./change-files.ts";

export function folderSource(folder: string): FileSource {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(
      `There is no content folder at ${folder}. Name one with --content, or run: labsite init DIR`,
    );
  rollBackInterrupted(folder);
  const listIn = (prefix: string): FileEntry[] =>
    readdirSync(join(folder, prefix), { withFileTypes: true }).flatMap((entry) => {
      const path = prefix + entry.name;
      if (entry.isDirectory()) return isHiddenFolder(entry.name) ? [] : listIn(`${path}/`);
      if (!entry.isFile()) return [{ path, bytes: 0, isLink: true }];
      return [{ path, bytes: statSync(join(folder, path)).size }];
    });
  return {
    label: folder.replaceAll("\\", "/").replace(/^\.\/(?=.)|\/+$/g, ""),
    list: () => listIn(""),
    read: (path) => readFileSync(join(folder, path)),
  };
}
