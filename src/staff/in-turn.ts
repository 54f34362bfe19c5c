/** Gives a function that runs each job only once all earlier ones have ended. */
export function inTurn(): <Result>(job: () => Promise<Result>) => Promise<Result> {
  let latest: Promise<unknown> = Promise.resolve();
  return (job) => {
    const result = latest.then(job);
    latest = result.catch(() => undefined);
    return result;
  };
}
