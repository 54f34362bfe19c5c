// The labels that forms show in place of the names of fields and constants.
import type { Schema } from "../../model/content/schema.ts";

export function humanize(name: string): string {
  const words = name
    .replace(/(?<=[a-z])(?=[A-Z\d])|[-_]/g, " ")
    .toLowerCase()
    .replace(/ px$/, " (pixels)")
    .replace(/ ms$/, " (milliseconds)");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export const fieldLabel = (name: string, schema?: Schema): string => schema?.label ?? humanize(name);

export const constantLabel = (name: string): string => name.split(".").map(humanize).join(" › ");
