/** Works each value out once for the same object. */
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

/** Works a value out when it is first asked for. */
export function once<Value>(make: () => Value): () => Value {
  let made: [Value] | undefined;
  return () => (made ??= [make()])[0];
}
