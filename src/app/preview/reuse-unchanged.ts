/** Puts the unchanged parts of an earlier JSON value into a new one, so that React can skip what shows them. */
export function reuseUnchanged<Value>(earlier: Value | undefined, next: Value): Value {
  if (!earlier || !next || typeof earlier !== "object" || typeof next !== "object") return next;
  if (JSON.stringify(earlier) === JSON.stringify(next)) return earlier;
  const earlierParts = new Map<string, unknown>(Object.entries(earlier));
  for (const [key, part] of Object.entries(next))
    Object.assign(next, { [key]: reuseUnchanged<unknown>(earlierParts.get(key), part) });
  return next;
}
