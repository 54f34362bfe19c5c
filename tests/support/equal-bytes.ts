// Vitest would compare two files byte by byte as lists, which takes seconds for a built site.
import { isUint8Array } from "node:util/types";
import { expect } from "vitest";

expect.addEqualityTesters([
  (a, b) =>
    isUint8Array(a) && isUint8Array(b) && a.constructor === b.constructor
      ? Buffer.compare(a, b) === 0
      : undefined,
]);
