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

const currentRoute = (): string => routeOfPath("", location.pathname);
const ask = (): void => hot.send(previewEvents.ask, currentRoute());

const allBlocks = loadBlocks(registry);
const show = createDisplay(createRoot(container), ask);
const overlay = createRoot(document.body.appendChild(document.createElement("div")));

hot.on(previewEvents.changed, ask);
hot.on(previewEvents.answer, async ({ route, edition, report, view }: PreviewAnswer) => {
  overlay.render(<ProblemOverlay {...report} />);
  await allBlocks;
  // A link may have been followed since the question.
  if (view && route === currentRoute()) show(view, edition);
});
ask();
