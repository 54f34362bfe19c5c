/** Caches a function's result for each object that it is called with. */
export function memoize<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, [Value]>();
  return (key) => {
    const known = made.get(key);
    if (known) return known[0];
    const value = make(key);
    made.set(key, [value]);
    return value;
  };
}

/** Computes a value on first use, and caches it. */
export function once<Value>(make: () => Value): () => Value {
  let made: [Value] | undefined;
  return () => (made ??= [make()])[0];
}

/** Caches a function's result for each object and second argument. Any further argument plays no part in the key. */
export function memoizePair<Key extends object, Second, Rest extends unknown[], Value>(
  make: (key: Key, second: Second, ...rest: Rest) => Value,
): typeof make {
  const cacheOf = memoize((_key: Key) => new Map<Second, [Value]>());
  return (key, second, ...rest) => {
    const made = cacheOf(key).get(second) ?? [make(key, second, ...rest)];
    cacheOf(key).set(second, made);
    return made[0];
  };
}
