// A dialog or the phone menu lies over the page, and Back should close it. So it has a history entry while it is open.
import { isRecord } from "../model/content/json.ts";

let closeOpenLayer: (() => void) | undefined;
let steppingBack: Promise<void> | undefined;

export const isLayerEntry = (): boolean => isRecord(history.state) && history.state.isLayer === true;

/** The history cannot be written until the step back from a closed layer's entry has ended. */
export function whenHistoryIdle(write: () => void): void {
  if (steppingBack) void steppingBack.then(() => whenHistoryIdle(write));
  else write();
}

function syncHistoryEntry(): void {
  if (steppingBack || Boolean(closeOpenLayer) === isLayerEntry()) return;
  if (closeOpenLayer) return history.pushState({ ...history.state, isLayer: true }, "");
  // The press that closed the layer may also have chosen a tab.
  const address = location.href;
  steppingBack = new Promise((done) => {
    function onArrival(): void {
      history.replaceState(history.state, "", address);
      steppingBack = undefined;
      syncHistoryEntry();
      done();
    }
    addEventListener("popstate", onArrival, { once: true });
  });
  history.back();
}

/** Has Back call `close`. Returns a function to call once the layer is closed, by whatever means. */
export function openLayer(close: () => void): () => void {
  function onBack(): void {
    if (!steppingBack && !isLayerEntry()) close();
  }
  closeOpenLayer?.();
  closeOpenLayer = close;
  addEventListener("popstate", onBack);
  syncHistoryEntry();
  return () => {
    removeEventListener("popstate", onBack);
    if (closeOpenLayer !== close) return;
    closeOpenLayer = undefined;
    syncHistoryEntry();
  };
}
