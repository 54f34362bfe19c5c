// A seeded walk over links, tabs, menus, overlays, language, Back, Forward and reload, in any engine.
// It keeps its own list of the entries that the history should have, and holds the page to it after every step.
import { expect } from "@playwright/test";
import fc from "fast-check";

export interface Walker {
  open(address: string): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
}

interface Seen {
  address: string;
  tabs: string[];
  scrollY: number;
  hasLayer: boolean;
  faults: string[];
}

/** Runs in the page. */
function observe(): Seen {
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
  const { pathname, search, hash } = location;
  const hasLayer = all("dialog[open], .compact-menu[open]").length > 0;
  const named = document.getElementById(decodeURIComponent(hash.slice(1)));
  const tabs = all("[role=tab][aria-selected=true]").filter((tab) => !tab.closest("[hidden]"));
  const focused = document.activeElement;
  const isFresh = !("hasWalked" in window);
  const faults = {
    "the scripts have not started": document.documentElement.dataset.ready !== "",
    "the page is not the address's": !all("link[rel=canonical]")[0]?.getAttribute("href")?.endsWith(pathname),
    "the language is not the address's":
      pathname.startsWith("/fr/") !== (document.documentElement.lang === "fr"),
    "what the address names is hidden": hash !== "" && (!named || named.closest("[hidden]")),
    "a later tab shows with none named": hash === "" && tabs.some((tab) => tab.previousElementSibling),
    "a layer and its entry disagree": hasLayer !== (history.state?.isLayer === true),
    "the focus is lost": focused === document.body && !isFresh,
    "the focus is on what does not show": focused?.closest(
      ".sticker, [hidden], dialog:not([open]), details:not([open]) > :not(summary)",
    ),
    "the focus is behind the dialog": all("dialog[open]").some((dialog) => !dialog.contains(focused)),
  };
  return {
    address: pathname + search + hash,
    tabs: tabs.map(({ id }) => id),
    scrollY: Math.round(scrollY),
    hasLayer,
    faults: Object.entries(faults).flatMap(([fault, holds]) => (holds ? fault : [])),
  };
}

/** Runs in the page. Marks one of the controls that can be pressed, brings it into view and says where it leads. */
function aim(selector: string, chance: number) {
  document.querySelector("[data-aim]")?.removeAttribute("data-aim");
  const dialog = document.querySelector("dialog[open]");
  const isMenuOpen = document.querySelector(".compact-menu[open], .desktop-menu [open]");
  const controls = [...(dialog ?? document).querySelectorAll<HTMLAnchorElement>(selector)].filter(
    (control) =>
      control.offsetWidth > 1 &&
      !control.closest("[hidden], .slide, details:not([open]) > :not(summary)") &&
      (!isMenuOpen || control.closest("header")),
  );
  const control = controls[chance % controls.length];
  if (!control) return null;
  control.dataset.aim = "";
  if (control.closest("header")) scrollTo(0, control.closest(".top-bar") ? 0 : scrollY);
  if (!control.closest("header") || control.closest("nav")) control.scrollIntoView({ block: "center" });
  const { pathname, search, hash } = control.hreflang ? { ...location, pathname: control.pathname } : control;
  return { to: `${pathname}${search}${hash}`, scrollY: Math.round(scrollY) };
}

// A link with a query or to a page that scrolls slowly ends in an animation, which has tests of its own.
const link = "a[href^='/']:not([href*='?'], [href*='.'], [hreflang])";
const controls = {
  link: `:is(main, footer) ${link}.text-link, footer ${link}, header ${link}, dialog ${link}`,
  tab: "[role=tab]",
  menu: ".compact-menu > summary",
  submenu: ".submenu > summary",
  overlay: "[aria-haspopup=dialog]",
  close: "dialog[open] .dialog-body > button",
  language: ".language-link",
};
const moves =
  "link link link tab tab tab menu menu submenu overlay overlay close language back back back forward forward reload".split(
    " ",
  );

export async function randomWalk(walker: Walker, start: string, seed: number, steps: number) {
  const call = (inPage: Function, ...values: unknown[]) =>
    walker.evaluate(`(${inPage})(...${JSON.stringify(values)})`);
  const taken: string[] = [];
  async function settle(expected: Partial<Seen>, isNewDocument = false) {
    let seen;
    await expect(async () => {
      if (isNewDocument) expect(await walker.evaluate("'isOld' in window")).toBe(false);
      seen = await call(observe);
      const near = Math.abs(seen.scrollY - expected.scrollY) <= 2 && { scrollY: expected.scrollY };
      expect({ ...seen, ...near }, `Seed ${seed}: ${taken.join(", ")}`).toMatchObject({
        faults: [],
        ...expected,
      });
    }).toPass({ timeout: 15_000, intervals: [30, 60, 120] });
    return seen;
  }

  await walker.open(start);
  let now: Seen = await settle({});
  let [entries, at] = [[now], 0];
  const plan = fc.sample(fc.tuple(fc.constantFrom(...moves), fc.nat()), {
    seed,
    numRuns: steps,
    unbiased: true,
  });
  for (const [move, chance] of plan) {
    const { address, tabs, hasLayer } = now;
    const aimed = move in controls && (await call(aim, controls[move], chance));
    const step = { back: -1, forward: 1 }[move];
    const closes = move === "back" && hasLayer;
    if (move in controls ? !aimed : step && !closes && (hasLayer || !entries[at + step])) continue;
    taken.push(aimed && aimed.to.startsWith("/") ? `${move} ${aimed.to}` : move);
    const { scrollY } = await call(observe);
    entries[at] = { ...now, scrollY };

    if (aimed) {
      await walker.evaluate("window.hasWalked = true");
      await walker.click("[data-aim]");
    } else
      await walker.evaluate(
        step
          ? `void setTimeout(() => history.go(${step}))`
          : "void (window.isOld = true, setTimeout(() => location.reload()))",
      );

    if (move === "link" || move === "language") {
      now = await settle({
        address: aimed.to,
        hasLayer: false,
        ...(!aimed.to.includes("#") && { scrollY: 0 }),
      });
      if (aimed.to !== address) entries = entries.slice(0, ++at);
    } else if (move === "tab") now = await settle({ hasLayer: false });
    else if (move === "submenu") now = await settle({ address, tabs, hasLayer });
    else if (move === "close") now = await settle({ address, tabs, scrollY, hasLayer: false });
    else if (aimed) now = await settle({ address, tabs, hasLayer: move === "overlay" || !hasLayer });
    else if (step && !closes) {
      const entry = entries[(at += step)];
      now = await settle({
        address: entry.address,
        tabs: entry.tabs,
        scrollY: entry.scrollY,
        hasLayer: false,
      });
    } else now = await settle({ address, tabs, scrollY, hasLayer: false }, move === "reload");
    // A layer's entry takes the place of all that Forward could reach.
    if (now.hasLayer) entries = entries.slice(0, at + 1);
    entries[at] = now;
  }
  return taken;
}
