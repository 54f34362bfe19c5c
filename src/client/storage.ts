type Area = "localStorage" | "sessionStorage";

// Storage can be blocked, full or damaged. The site then works from memory.

export function readStored(area: Area, key: string): unknown {
  try {
    return JSON.parse(window[area].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** Stores a value, or with none removes the key. */
export function writeStored(area: Area, key: string, value: unknown): void {
  try {
    if (value === undefined) window[area].removeItem(key);
    else window[area].setItem(key, JSON.stringify(value));
  } catch {
    // The value is then not kept past this page.
  }
}
