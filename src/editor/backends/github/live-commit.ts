import { tryParseJson, wordsAt } from "../../../model/content/json.ts";

const patienceMs = 10_000;

/** The commit that the public site was built from, if the site says so. */
export async function fetchLiveCommit(address: string | undefined): Promise<string | undefined> {
  if (!address) return undefined;
  const text = await fetch(address, { cache: "no-store", signal: AbortSignal.timeout(patienceMs) })
    .then((response) => response.text())
    .catch(() => "");
  // It goes into the address of a call that carries the token.
  return /^[0-9a-f]{40,64}$/.exec(wordsAt(tryParseJson(text), "commit"))?.[0];
}
