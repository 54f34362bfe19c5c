import { act } from "@testing-library/react";
import { hydrateRoot } from "react-dom/client";
import { onTestFinished, vi } from "vitest";
import { App } from "../../src/app/app.tsx";
import { storeFor } from "../../src/app/navigation/visit.ts";
import { loadRenderer } from "../../src/app/prerender-entry.tsx";

// jsdom has no layout and no server. The browser tests cover both libraries.
vi.mock("keen-slider", () => ({
  default: class {
    update() {}
    destroy() {}
  },
}));
vi.mock("../../src/client/api.ts", () => ({ fetchNews: async () => [] }));
vi.stubGlobal(
  "ResizeObserver",
  class {
    observe() {}
    disconnect() {}
  },
);
vi.stubGlobal("matchMedia", () => ({ matches: false }));
Element.prototype.scrollIntoView = () => {};
vi.stubGlobal("IS_REACT_ACT_ENVIRONMENT", true);

const render = await loadRenderer();

/** What React says on hydrating a page. Only its development build warns of attributes, keys and nesting. */
export async function hydrationWarnings({ shared, pages }, route: string) {
  const warn = vi.spyOn(console, "error");
  onTestFinished(() => warn.mockRestore());
  const { site, page } = JSON.parse(JSON.stringify({ site: shared, page: pages.get(route) }));
  const container = document.body.appendChild(document.createElement("div"));
  container.innerHTML = render({ site, page });
  const heading = container.querySelector("h1");
  history.replaceState(null, "", `${site.routeBase}${route}/?sector=water#solids`);

  const root = await act(async () =>
    hydrateRoot(container, <App site={site} store={storeFor(page)} />, { onRecoverableError: console.error }),
  );
  const isKept = container.querySelector("h1") === heading;
  await act(async () => root.unmount());
  container.remove();
  return [...warn.mock.calls, ...(isKept ? [] : ["The page was drawn anew."])];
}
