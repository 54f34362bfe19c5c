import type { BrowserContext } from "@playwright/test";

/** Does with its page what Google's script is known to, with all of enhanced measurement on. */
function mockScript() {
  let settings = {};
  function send(en, more = {}) {
    if (window["ga-disable-G-TEST"]) return;
    for (const name of ["_ga", "_ga_TEST"])
      document.cookie = `${name}=1;path=/;domain=${location.hostname.replace(/^www\./, "")}`;
    const hit = { en, page_location: location.href, page_referrer: document.referrer, ...settings, ...more };
    navigator.sendBeacon(`https://www.google-analytics.com/g/collect?${new URLSearchParams(hit)}`);
  }
  function obey([command, name, fields]) {
    if (command === "set") settings = { ...settings, ...name };
    if (command === "config" && fields?.send_page_view !== false) send("page_view");
    if (command === "event") send(name, fields);
  }
  dataLayer.forEach(obey);
  dataLayer.push = obey;
  // These read the page itself, whatever has been set.
  const term = new URLSearchParams(location.search).get("q");
  if (term) send("view_search_results", { term });
  for (const method of ["pushState", "replaceState"]) {
    history[method] = (...args) => {
      History.prototype[method].apply(history, args);
      send("page_view", { page_location: location.href });
    };
  }
  addEventListener("change", () => send("form_start", { form_destination: location.href }));
  addEventListener("click", ({ target }) => target.href && send("click", { link_url: target.href }));
  addEventListener("pagehide", () => send("user_engagement"));
}

/** Answers for Google inside the browser. `heard` has every address and header that it was sent. */
export async function mockGoogle(context: BrowserContext) {
  const heard: string[] = [];
  const hits: Record<string, string>[] = [];
  await context.route(/^https:\/\/[^/]*google/, (route) => {
    const { pathname, searchParams, href } = new URL(route.request().url());
    heard.push(JSON.stringify([href, route.request().headers()]));
    if (pathname === "/g/collect") hits.push(Object.fromEntries(searchParams));
    return route.fulfill({
      contentType: "text/javascript",
      body: pathname === "/gtag/js" ? `(${mockScript})()` : "",
    });
  });
  return {
    heard,
    hits,
    views: () => hits.filter(({ en }) => en === "page_view").map((hit) => hit.page_path),
  };
}
