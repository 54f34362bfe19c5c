import { startTransition } from "react";
import { hydrateRoot } from "react-dom/client";
import { App, type AppProps } from "./app.tsx";
import { registry } from "../blocks/list.ts";
import { loadBlocks } from "../engine/registry.tsx";
import { elementIds } from "../model/site/element-ids.ts";
import type { InitialData, InlinedData } from "../model/site/page-data.ts";
import type { StartOutcome } from "./boot.ts";
import { ignoreSecondPresses } from "./double-press.ts";
import { createNavigator } from "./navigation/navigator.ts";
import { storeFor } from "./navigation/visit.ts";
import { openAnswersForPrint } from "./printing.ts";
import { asksConsent } from "../model/analytics/services.ts";

// The inline boot script loads this after the first paint, and hears from it through two events.
const announce = (outcome: StartOutcome, detail?: unknown): boolean =>
  dispatchEvent(new CustomEvent(outcome, { detail }));

function hydratePage(
  container: HTMLElement,
  { site, page }: InitialData,
  consent: AppProps["consent"],
): void {
  const prerendered = [...container.childNodes];
  const store = storeFor(page);
  const navigator = createNavigator(site, store);
  function onReady(): void {
    navigator.start();
    ignoreSecondPresses();
    openAnswersForPrint();
    announce("site:ready");
  }
  // As a transition, hydration pauses every few milliseconds, so that a slow phone still answers to touch.
  startTransition(() => {
    hydrateRoot(
      container,
      <App site={site} store={store} consent={consent} aroundNav={navigator.aroundNav} onReady={onReady} />,
      {
        // A page that was translated before the scripts came differs from its HTML. React draws it afresh.
        onRecoverableError: (error) => console.error(error),
        // React empties the page after an error that nothing caught. The prerendered one is better than none.
        onUncaughtError(error) {
          for (const dialog of container.querySelectorAll("dialog")) dialog.close();
          setTimeout(() => container.replaceChildren(...prerendered));
          announce("site:failed", error);
        },
      },
    );
  });
}

const [root, data] = [document.getElementById(elementIds.root), document.getElementById(elementIds.data)];
if (!root || !data?.textContent) throw new Error("The page holds no site data.");
const { site, page }: InlinedData = JSON.parse(data.textContent);
// A blocker of cookie banners may refuse it. The site then works on, and nobody is asked or counted.
const consentModule = asksConsent(site) ? import("./consent/consent.tsx").catch(() => undefined) : undefined;
Promise.all([siteInterface, consentModule, loadBlocks(registry, page.blockTypes)]).then(
  ([rest, asked]) =>
    setTimeout(() => hydratePage(root, { site: { ...site, ...rest }, page }, asked?.consent)),
  (error: unknown) => announce("site:failed", error),
);
