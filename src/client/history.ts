// The only module that writes the browser's history. It keeps the rules that app/navigation/navigator.ts states.
import { useSyncExternalStore } from "react";
import { isRecord } from "../model/content/json.ts";

/** Safari throws past 100 writes in 30 seconds, so after this many the address is written once a second. */
const burst = { writes: 60, withinMs: 30_000, thenEveryMs: 1000 };

let recentWrites: number[] = [];
/** The address that the current entry should have, and has not been given yet. */
let unwritten: string | undefined;
let writeTimer: ReturnType<typeof setTimeout> | undefined;
let closeOpenLayer: (() => void) | undefined;
/** While the history steps back from a closed layer's entry, nothing can be written to it. */
let steppingBack: Promise<void> | undefined;
const addressListeners = new Set<() => void>();

const newEntryKey = (): string => Math.random().toString(36).slice(2);

const isLayerEntry = (): boolean => isRecord(history.state) && history.state.isLayer === true;

/** The key of the current entry. One that the browser made is given a key now. A layer's has that of its page. */
export function currentEntryKey(): string {
  const state: unknown = history.state;
  if (isRecord(state) && typeof state.key === "string") return state.key;
  const key = newEntryKey();
  history.replaceState({ ...history.state, key }, "");
  return key;
}

export const currentAddress = (): URL => new URL(unwritten ?? location.href);

export function announceAddress(): void {
  for (const listener of addressListeners) listener();
}

function writeAddress(): void {
  clearTimeout(writeTimer);
  writeTimer = undefined;
  if (steppingBack || !unwritten) return;
  if (unwritten !== location.href) history.replaceState(history.state, "", unwritten);
  recentWrites.push(Date.now());
  unwritten = undefined;
}

/** Changes the current entry's address, and adds no step to Back. */
export function rewriteAddress(to: string | URL): void {
  unwritten = new URL(to, currentAddress()).href;
  recentWrites = recentWrites.filter((time) => time > Date.now() - burst.withinMs);
  if (recentWrites.length < burst.writes) writeAddress();
  else writeTimer ??= setTimeout(writeAddress, burst.thenEveryMs);
  announceAddress();
}

/** Sets these parts of the query, and removes those that are empty. */
function changeQuery(changes: Record<string, string>): void {
  const address = currentAddress();
  for (const [name, value] of Object.entries(changes)) {
    if (value) address.searchParams.set(name, value);
    else address.searchParams.delete(name);
  }
  rewriteAddress(address);
}

function onAddress(listener: () => void): () => void {
  addressListeners.add(listener);
  return () => addressListeners.delete(listener);
}

/** The query as state, which a text box can be bound to. A page was built with none, so it hydrates with none. */
export function useQuery(): [URLSearchParams, typeof changeQuery] {
  const search = useSyncExternalStore(
    onAddress,
    () => currentAddress().search,
    () => "",
  );
  return [new URLSearchParams(search), changeQuery];
}

/** Gives an open layer its entry, and steps back from one whose layer is gone. */
function syncLayerEntry(keepsAddress = true): void {
  if (steppingBack || Boolean(closeOpenLayer) === isLayerEntry()) return;
  const key = currentEntryKey();
  writeAddress();
  if (closeOpenLayer) return history.pushState({ key, isLayer: true }, "");
  // The press that closed the layer may also have chosen a tab.
  if (keepsAddress) unwritten = location.href;
  const focused = document.activeElement;
  steppingBack = new Promise((done) => {
    function onArrival(): void {
      steppingBack = undefined;
      // Firefox drops the focus on any step to an address with a #.
      if (document.activeElement === document.body && focused instanceof HTMLElement)
        focused.focus({ preventScroll: true });
      if (currentEntryKey() !== key) unwritten = undefined;
      writeAddress();
      syncLayerEntry();
      done();
    }
    addEventListener("popstate", onArrival, { once: true });
  });
  history.back();
}

/** Has Back call `close`. Returns a function to call once the layer is closed, by whatever means. */
export function openLayer(close: () => void): () => void {
  const onBack = (): unknown => steppingBack ?? (isLayerEntry() || close());
  closeOpenLayer?.();
  closeOpenLayer = close;
  addEventListener("popstate", onBack);
  syncLayerEntry();
  return () => {
    removeEventListener("popstate", onBack);
    if (closeOpenLayer !== close) return;
    closeOpenLayer = undefined;
    syncLayerEntry();
  };
}

/** Closes any layer, and calls back once the history stands on the page's own entry. */
export function fromPageEntry(go: () => void): void {
  const close = closeOpenLayer;
  closeOpenLayer = undefined;
  close?.();
  syncLayerEntry();
  writeAddress();
  if (steppingBack) void steppingBack.then(() => fromPageEntry(go));
  else go();
}

/** A link to the very address that is shown adds no step to Back. */
export function addHistoryEntry(address: URL): void {
  history[address.href === location.href ? "replaceState" : "pushState"]({ key: newEntryKey() }, "", address);
}

/** The step back from a layer would cancel a link that the browser follows, so the link waits for it. */
function followAfterLayer(event: MouseEvent): void {
  const link = event.target instanceof Element && event.target.closest("a");
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (
    !link ||
    !isLayerEntry() ||
    event.defaultPrevented ||
    opensElsewhere ||
    link.matches("[target], [download]")
  )
    return;
  event.preventDefault();
  const { href } = link;
  fromPageEntry(() => location.assign(href));
}

/** Calls back after each step of Back or Forward. */
export function watchHistory(onTraversal: () => void): void {
  history.scrollRestoration = "manual";
  addEventListener("click", followAfterLayer);
  addEventListener("popstate", () => {
    if (!steppingBack) unwritten = undefined;
    onTraversal();
    // Forward can lead onto the entry of a closed layer, whose address may be out of date.
    if (!closeOpenLayer) syncLayerEntry(false);
  });
  // So can a reload.
  syncLayerEntry();
}
