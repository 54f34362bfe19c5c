// What `labsite dev` runs in the browser. No build includes it.
import { createRoot } from "react-dom/client";
import { registry } from "../blocks/list.ts";
import { loadBlocks } from "../engine/registry.tsx";
import { elementIds } from "../model/site/element-ids.ts";
import { type PreviewAnswer, previewEvents } from "../model/api/preview.ts";
import { routeOfPath } from "../model/site/routes.ts";
import { createDisplay } from "./preview/display.tsx";
import { ProblemOverlay } from "./preview/problem-overlay.tsx";

const hot = import.meta.hot;
const container = document.getElementById(elementIds.root);
if (!hot || !container) throw new Error("The preview runs only under labsite dev.");

const routeInAddress = (): string => routeOfPath("", location.pathname);
const requestPage = (): void => hot.send(previewEvents.ask, routeInAddress());

const allBlocks = loadBlocks(registry);
const show = createDisplay(createRoot(container), requestPage);
const overlay = createRoot(document.body.appendChild(document.createElement("div")));

hot.on(previewEvents.changed, requestPage);
hot.on(previewEvents.answer, async ({ route, edition, report, view }: PreviewAnswer) => {
  overlay.render(<ProblemOverlay {...report} />);
  await allBlocks;
  // The visitor may have followed a link since this page was requested.
  if (view && route === routeInAddress()) show(view, edition);
});
requestPage();
