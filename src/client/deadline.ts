/** A signal that aborts after a while. The oldest supported browsers have no AbortSignal.timeout. */
export function deadline(afterMs: number): AbortSignal {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), afterMs);
  return controller.signal;
}
