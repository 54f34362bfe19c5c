// Loaded into a command with --import, to give it the faults of a disk that no test can have for real.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";

const { FAIL_RENAME_TO, KILL_AT_RENAME_TO, DISK_FOLDER, DISK_BYTES } = process.env;
const { renameSync } = fs;

fs.renameSync = (from, to) => {
  const isTo = (ending) => ending && to.replaceAll("\\", "/").endsWith(ending);
  if (isTo(KILL_AT_RENAME_TO)) process.kill(process.pid, "SIGKILL");
  if (isTo(FAIL_RENAME_TO)) throw Object.assign(new Error("EROFS"), { code: "EROFS" });
  renameSync(from, to);
};

// A small disk that holds one folder and nothing else.
if (DISK_FOLDER) {
  fs.statfsSync = () => {
    const used = fs
      .readdirSync(DISK_FOLDER, { recursive: true })
      .map((name) => fs.statSync(join(DISK_FOLDER, name), { throwIfNoEntry: false })?.size ?? 0)
      .reduce((sum, size) => sum + size, 0);
    return { bsize: 1, blocks: Number(DISK_BYTES), bavail: Number(DISK_BYTES) - used };
  };
}

syncBuiltinESMExports();
