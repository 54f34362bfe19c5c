import { renderToString } from "react-dom/server";
import { registry } from "../blocks/list.ts";
import { loadBlocks } from "../engine/registry.tsx";
import type { RenderPage } from "../model/site/page-data.ts";
import { App } from "./app.tsx";
import { consent } from "./consent/consent.tsx";
import { storeFor } from "./navigation/visit.ts";
import { asksConsent } from "../model/analytics/services.ts";

export async function loadRenderer(): Promise<RenderPage> {
  await loadBlocks(registry);
  return ({ site, page }) =>
    renderToString(
      <App site={site} store={storeFor(page)} consent={asksConsent(site) ? consent : undefined} />,
    );
}
