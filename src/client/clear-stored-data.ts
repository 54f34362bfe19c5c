/** This database is not cleared, since it holds edits that staff have not sent yet. */
export const keptDatabase = "labsite";

const clearers: (() => unknown)[] = [
  () => localStorage.clear(),
  () => sessionStorage.clear(),
  async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))),
  async () =>
    Promise.all((await navigator.serviceWorker.getRegistrations()).map((worker) => worker.unregister())),
  async () =>
    (await indexedDB.databases()).map(
      ({ name }) => name && name !== keptDatabase && indexedDB.deleteDatabase(name),
    ),
];

/** Removes all that the site has stored in this browser, then reloads. A store that is blocked stops no other. */
export async function clearStoredData(reloadAfterMs: number): Promise<void> {
  await Promise.allSettled(clearers.map(async (clear) => clear()));
  setTimeout(() => location.reload(), reloadAfterMs);
}
