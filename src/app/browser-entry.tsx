import { startTransition } from "react";
import { hydrateRoot } from "react-dom/client";
import { App } from "./app.tsx";
import { registry } from "../blocks/list.ts";
import { loadBlocks } from "../engine/registry.tsx";
import { elementIds } from "../model/element-ids.ts";
import type { InitialData } from "../model/page-data.ts";
import type { StartOutcome } from "./boot.ts";
import { createNavigator } from "./navigation/navigator.ts";
import { storeFor } from "./navigation/visit.ts";

// The inline boot script loads this after the first paint, and hears from it through two events.
const announce = (outcome: StartOutcome, detail?: unknown): boolean =>
  dispatchEvent(new CustomEvent(outcome, { detail }));

function start(container: HTMLElement, { site, page }: InitialData): void {
  const prerendered = [...container.childNodes];
  const store = storeFor(page);
  const navigator = createNavigator(site, store);
  function onReady(): void {
    navigator.start();
    announce("site:ready");
  }
  // As a transition, hydration pauses every few milliseconds, so that a slow phone still answers to touch.
  startTransition(() => {
    hydrateRoot(
      container,
      <App site={site} store={store} aroundNav={navigator.aroundNav} onReady={onReady} />,
      {
        // React empties the page after an error that nothing caught. The prerendered one is better than none.
        onUncaughtError(error) {
          setTimeout(() => container.replaceChildren(...prerendered));
          announce("site:failed", error);
        },
      },
    );
  });
}

const [root, data] = [document.getElementById(elementIds.root), document.getElementById(elementIds.data)];
if (!root || !data?.textContent) throw new Error("The page holds no site data.");
const initial: InitialData = JSON.parse(data.textContent);
loadBlocks(registry, initial.page.blockTypes).then(
  () => setTimeout(() => start(root, initial)),
  (error: unknown) => announce("site:failed", error),
);
