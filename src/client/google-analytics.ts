// Google's script reads the address, the history, the forms and the links of its page by itself, and no setting in
// code turns that off. So it runs in an empty frame, where it finds only the views that it is given.
import { type Analytics, analyticsAddress } from "../model/analytics/services.ts";
import { onConsentChange, readConsent } from "./consent.ts";

export type GoogleView = Record<"page_path" | "page_title" | "page_location" | "page_referrer", string>;

declare global {
  interface Window {
    dataLayer?: unknown[];
  }
}

function gtag(..._command: unknown[]): void {
  // Google's script only accepts the arguments object itself, not an array.
  window.dataLayer?.push(arguments);
}

function sendView(view: GoogleView): void {
  // The events that Google adds, such as the start of a session, take their page from here.
  gtag("set", view);
  gtag("event", "page_view", view);
}

function startScript(analytics: Analytics, frameAddress: string): HTMLIFrameElement {
  const dataLayer = (window.dataLayer = []);
  gtag("js", new Date());
  // The visitor has agreed to being counted, and not to advertising.
  gtag("config", analytics.id, {
    send_page_view: false,
    allow_google_signals: false,
    allow_ad_personalization_signals: false,
  });
  const frame = document.createElement("iframe");
  frame.addEventListener("load", () => {
    Object.assign(frame.contentWindow ?? {}, { dataLayer });
    const src = `${analyticsAddress(analytics)}?id=${encodeURIComponent(analytics.id ?? "")}`;
    frame.contentDocument?.head.append(Object.assign(document.createElement("script"), { src }));
  });
  document.body.append(
    Object.assign(frame, { hidden: true, referrerPolicy: "no-referrer", src: frameAddress }),
  );
  return frame;
}

function stopScript({ id }: Analytics, frame: HTMLIFrameElement): void {
  // Otherwise the script would send a last event when its frame is removed.
  Object.assign(frame.contentWindow ?? {}, { [`ga-disable-${id}`]: true });
  frame.remove();
  delete window.dataLayer;
}

/** Google sets them for the widest domain that the browser allows. */
function removeCookies(): void {
  const labels = location.hostname.split(".");
  const domains = ["", ...labels.map((_, index) => `;domain=${labels.slice(index).join(".")}`)];
  for (const [name] of document.cookie.matchAll(/\b_g(a|id|at|ac|cl)(_[\w-]+)?(?==)/g))
    for (const domain of domains) document.cookie = `${name}=;max-age=0;path=/${domain}`;
}

/** Returns a function that reports a view. Without consent it keeps only the latest, for when consent comes. */
export function googleReporter(analytics: Analytics, frameAddress: string): (view: GoogleView) => void {
  let frame: HTMLIFrameElement | undefined;
  let latest: GoogleView | undefined;
  function followConsent(): void {
    const consent = readConsent();
    if (frame && !consent) stopScript(analytics, frame);
    if (consent === false) removeCookies();
    if (!consent) frame = undefined;
    else if (!frame && latest) {
      frame = startScript(analytics, frameAddress);
      sendView(latest);
    }
  }
  onConsentChange(followConsent);
  return (view) => {
    // A page that may have been opened with no consent is not named, even as the one before.
    const isFromElsewhere = !latest && !view.page_referrer.startsWith(`${location.origin}/`);
    const before = frame && latest ? latest.page_location : "";
    latest = isFromElsewhere ? view : { ...view, page_referrer: before };
    if (frame && readConsent()) sendView(latest);
    else followConsent();
  };
}
