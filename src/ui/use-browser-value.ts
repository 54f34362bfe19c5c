import { startTransition, useEffect, useState } from "react";

/** Something that only the browser knows. The prerendered page shows `prerendered`, also while it hydrates. */
export function useBrowserValue<Value>(read: () => Value, prerendered: Value): Value {
  const [isMounted, setIsMounted] = useState(false);
  // As a transition, so that the second render does not lengthen the task that ends hydration.
  useEffect(() => startTransition(() => setIsMounted(true)), []);
  return isMounted ? read() : prerendered;
}
