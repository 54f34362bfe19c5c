import { spawnSync } from "node:child_process";
import { constants, openSync } from "node:fs";

/** macOS takes the lock while it opens the file. Node has no name for that flag. */
const lockOnOpening = 0x20;

/** Waits until no other process holds a file, and holds it until this one ends. The system frees it even after SIGKILL. */
export function holdLock(file: string): void {
  const flags = constants.O_CREAT | constants.O_RDWR;
  if (process.platform === "darwin") return void openSync(file, flags | lockOnOpening, 0o600);
  const descriptor = openSync(file, flags, 0o600);
  // The lock belongs to the open file, so it outlasts the program that takes it.
  const { status } = spawnSync("flock", ["3"], { stdio: ["ignore", "ignore", "inherit", descriptor] });
  if (status !== 0) throw new Error("Publishing needs the program flock. On Windows, run it in WSL.");
}
