import type { JsonPath } from "./place.ts";

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function tryParseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

export const isList = (value: unknown): value is unknown[] => Array.isArray(value);

export const asText = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

export const valueAt = (root: unknown, ...path: JsonPath): unknown =>
  path.reduce((at, step) => (isList(at) ? at[Number(step)] : isRecord(at) ? at[step] : undefined), root);

export const listAt = (root: unknown, ...path: JsonPath): unknown[] =>
  [valueAt(root, ...path)].filter(isList).flat();

/** The text or number at a path, or else "". */
export function wordsAt(root: unknown, ...path: JsonPath): string {
  const value = valueAt(root, ...path);
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}
