const width = 4;

/** Works through a list a few at a time: enough to fill Node's thread pool, without holding it all in memory. */
export async function inParallel<Item>(
  items: Iterable<Item>,
  work: (item: Item) => Promise<void>,
): Promise<void> {
  const queue = [...items].values();
  const workers = Array.from({ length: width }, async () => {
    for (const item of queue) await work(item);
  });
  // Every worker must have stopped before a caller clears up after a failure.
  const failure = (await Promise.allSettled(workers)).find((result) => result.status === "rejected");
  if (failure) throw failure.reason;
}
