import { readStored, writeStored } from "./storage.ts";
import { consentKey } from "../model/analytics/services.ts";

const changed = "site:consent";

/** Where storage is blocked, an answer lasts as long as the page. */
let answerInMemory: boolean | undefined;

/** Undefined until the visitor has answered. */
export function readConsent(): boolean | undefined {
  const stored = readStored("localStorage", consentKey);
  return answerInMemory ?? (typeof stored === "boolean" ? stored : undefined);
}

export function writeConsent(isGiven: boolean): void {
  writeStored("localStorage", consentKey, isGiven);
  answerInMemory = readStored("localStorage", consentKey) === isGiven ? undefined : isGiven;
  dispatchEvent(new Event(changed));
}

/** Also hears of an answer in another tab, or while the page was kept for Back. */
export function onConsentChange(listener: () => void): () => void {
  const types = [changed, "storage", "pageshow"];
  for (const type of types) addEventListener(type, listener);
  return () => types.forEach((type) => removeEventListener(type, listener));
}
