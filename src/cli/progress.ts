import type { Progress } from "../core/read/content.ts";

const quietMs = 1500;

/** Shows how far a long run has come, on standard error. A short run shows nothing. */
export function progressDisplay(): { progress: Progress; clear(): void } {
  const { isTTY } = process.stderr;
  const eraseLine = "\r\u001b[K";
  let nextAt = performance.now() + quietMs;
  return {
    progress(step, done, total) {
      if (performance.now() < nextAt) return;
      // A terminal redraws one line. A log gets a new one now and then.
      nextAt = performance.now() + (isTTY ? 100 : 3000);
      const text = `${step}: ${done} of ${total}`;
      process.stderr.write(isTTY ? eraseLine + text : `${text}\n`);
    },
    clear() {
      if (isTTY) process.stderr.write(eraseLine);
    },
  };
}
