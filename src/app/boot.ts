// Inlined in each page's head. It holds the scripts back until the page has painted, and bridges the wait.
// Being inlined, it must share no module with the bundle.
import { officialAddress } from "../model/site/official-address.ts";
import type { InterfaceData } from "../model/site/page-data.ts";

export type StartOutcome = "site:ready" | "site:failed";

declare global {
  /** Asked for here, so that it arrives while the scripts do. */
  var siteInterface: Promise<InterfaceData>;
}

const latestStartMs = 1500;
const page = document.documentElement;
const {
  script: src = "",
  interface: interfaceAddress = "",
  blocks,
  official,
  address,
} = document.currentScript?.dataset ?? {};
const loaded = { pathname: "", isOnLayer: history.state?.isLayer === true };
let isRequested = false;
let pressed: HTMLButtonElement | undefined;

/** Links and details work by themselves. A button has to wait, and is pressed again once it can answer. */
function deferButtonPress(event: Event): void {
  const button = event.target instanceof Element && event.target.closest("button");
  if (!button) return;
  event.preventDefault();
  event.stopPropagation();
  pressed = button;
  const { form, type } = button;
  // A form with an action works without the scripts, so it waits only briefly for them to send it in full.
  if (type === "submit" && form?.hasAttribute("action"))
    setTimeout(submitWithoutScripts, latestStartMs, form);
  requestScripts();
}

function submitWithoutScripts(form: HTMLFormElement): void {
  if (pressed?.form !== form) return;
  pressed = undefined;
  form.submit();
}

/** A form that goes without the scripts still asks for the tests in the visitor's list. */
function addStoredList({ target, formData }: FormDataEvent): void {
  if (!(target instanceof Element && target.querySelector("[data-carried=inquiry]"))) return;
  try {
    for (const item of JSON.parse(localStorage.getItem("quotation") ?? "[]")) {
      const { id = "", name = item, count = "", form } = item;
      if (form) continue;
      formData.append("_item", id);
      formData.append("_name", name);
      formData.append("_count", count);
    }
  } catch {
    // Storage is blocked or damaged, so there is no list.
  }
}

/** Another language shows the same tab and the same filters. */
function keepPlace({ target }: Event): void {
  const link = target instanceof Element && target.closest("a[hreflang]");
  if (link) Object.assign(link, { search: location.search, hash: location.hash });
}

/** After a reload, Back and Forward can lead to entries that only the scripts know how to show. */
function onEarlyTraversal(): void {
  if (page.dataset.ready === "") return;
  if (location.pathname !== loaded.pathname) location.reload();
  // The layer that this step would have closed is gone.
  else if (loaded.isOnLayer && history.state) history.back();
  loaded.isOnLayer = false;
}

function replayDeferredPress(): void {
  removeEventListener("click", deferButtonPress, true);
  removeEventListener("error", onScriptError);
  pressed?.click();
  pressed = undefined;
}

/** Falls back on the page as it works without scripts. */
function fallBackToStaticPage(cause: unknown): void {
  console.error("The site's scripts failed to start.", cause);
  page.classList.remove("js");
  delete page.dataset.ready;
  replayDeferredPress();
}

function onScriptError({ filename, error }: ErrorEvent): void {
  if (filename.includes(src.slice(0, src.lastIndexOf("/")))) fallBackToStaticPage(error);
}

function requestScripts(): void {
  if (isRequested || document.readyState === "loading") return;
  isRequested = true;
  window.siteInterface = fetch(interfaceAddress).then((response) => response.json());
  document.head.append(
    Object.assign(document.createElement("script"), { type: "module", src, onerror: fallBackToStaticPage }),
    // What the script would otherwise ask for only once it runs.
    ...(blocks?.split(" ") ?? []).map((href) =>
      Object.assign(document.createElement("link"), { rel: "modulepreload", href }),
    ),
  );
}

const officialHref = officialAddress(new URL(location.href), official);
if (officialHref) location.replace(officialHref);
else {
  if (address) history.replaceState(null, "", address + location.search + location.hash);
  loaded.pathname = location.pathname;
  page.classList.add("js");
  addEventListener("click", deferButtonPress, true);
  addEventListener("click", keepPlace, true);
  addEventListener("popstate", onEarlyTraversal);
  document.addEventListener("formdata", addStoredList);
  addEventListener("error", onScriptError);
  addEventListener("site:ready", replayDeferredPress);
  addEventListener("site:failed", (event) =>
    fallBackToStaticPage(event instanceof CustomEvent && event.detail),
  );
  addEventListener("load", () => requestAnimationFrame(() => setTimeout(requestScripts)));
  // A slow picture must not keep a visitor waiting.
  addEventListener("pointerdown", requestScripts);
  addEventListener("DOMContentLoaded", () => setTimeout(requestScripts, latestStartMs));
}
