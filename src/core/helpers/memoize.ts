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
