// The history's rules as journeys that any engine can take, on a phone-sized window behind a slow link.
import { expect } from "@playwright/test";
import { frozenText } from "../../support/content.ts";
import { startSite } from "./built-site.ts";
import { randomWalk, type Walker } from "./random-walk.ts";
import { behindSlowLink } from "./slow-link.ts";

/** The frozen site in two languages. */
export async function startSlowSite() {
  const translations = [{ language: "fr", name: "Français" }];
  const files = { "site.json": JSON.stringify({ ...JSON.parse(frozenText("site.json")), translations }) };
  const site = await startSite({ files });
  const link = await behindSlowLink(site.url);
  return { url: link.url, stop: () => (link.stop(), site.stop()) };
}

function visitorWith(walker: Walker, url: string) {
  const first = (selector: string) => `document.querySelector(${JSON.stringify(selector)})`;
  // A question that is asked while the document changes throws.
  const expectThat = (expression: string) =>
    expect.poll(() => walker.evaluate(expression).catch(() => undefined), expression);
  const isAt = (address: string) =>
    expectThat(
      `!window.isOld && "ready" in document.documentElement.dataset && location.pathname + location.hash`,
    ).toBe(address);
  return {
    first,
    expectThat,
    isAt,
    hasFocus: (selector: string) =>
      expectThat(`document.activeElement.matches(${JSON.stringify(selector)})`).toBe(true),
    back: () => walker.evaluate("void setTimeout(() => history.back())"),
    reload: () => walker.evaluate("void (window.isOld = true, setTimeout(() => location.reload()))"),
    async open(address: string) {
      await walker.open(url + address);
      await isAt(address);
    },
    async click(selector: string) {
      await expectThat(`${first(selector)}?.offsetHeight > 0`).toBe(true);
      await walker.evaluate(
        `${first(selector)}.closest("header") || ${first(selector)}.scrollIntoView({ block: "center" })`,
      );
      await walker.click(selector);
    },
    evaluate: walker.evaluate,
  };
}

type Visitor = ReturnType<typeof visitorWith>;

const menu = ".compact-menu > summary";

async function openMenu({ click, expectThat }: Visitor) {
  await click(menu);
  await expectThat("history.state.isLayer").toBe(true);
}

async function reachHome({ open, click, isAt }: Visitor) {
  await open("/quality-system");
  await click("header .brand");
  await isAt("/home");
}

const journeys: Record<string, (visitor: Visitor) => Promise<unknown>> = {
  async "a shared link to a nested tab shows that tab"({ open, first, evaluate }) {
    await open("/services/water_testing#water-microbiology--legionella");
    const top = await evaluate(`${first(":target")}.getBoundingClientRect().top`);
    expect(top).toBeGreaterThan(0);
    expect(top).toBeLessThan(400);
  },

  async "the phone menu cancels no link, and leaves no step"(visitor) {
    const { click, isAt, back } = visitor;
    await reachHome(visitor);
    await openMenu(visitor);
    await click(".language-link");
    await isAt("/fr/home");
    await back();
    await isAt("/home");
    await back();
    await isAt("/quality-system");
  },

  async "closing the menu by Back, or choosing the same page, keeps the focus and adds no step"(visitor) {
    const { click, isAt, back, hasFocus, first, evaluate } = visitor;
    await reachHome(visitor);
    await openMenu(visitor);
    await evaluate(`${first(".compact-menu nav a")}.focus()`);
    await back();
    await hasFocus(`.compact-menu:not([open]) > summary`);
    await openMenu(visitor);
    await click(".compact-menu a[href='/home']");
    await hasFocus("h1");
    await back();
    await isAt("/quality-system");
  },

  async "after a reload with a layer open, Back leaves the page"(visitor) {
    const { isAt, back, reload, expectThat } = visitor;
    await reachHome(visitor);
    await openMenu(visitor);
    await reload();
    await isAt("/home");
    await expectThat("history.state.isLayer === true").toBe(false);
    await back();
    await isAt("/quality-system");
  },

  async "Back from an overlay's link finds its card"({ open, click, isAt, back, hasFocus, expectThat }) {
    const opener = ".cards li:nth-child(6) [aria-haspopup]";
    await open("/home");
    await click(opener);
    await click("dialog[open] a");
    await expectThat("location.pathname").toMatch(/^\/services/);
    await back();
    await isAt("/home");
    await hasFocus(opener);
  },

  async "Back finds the slide that was left"({ open, click, isAt, back, hasFocus, expectThat, first }) {
    const link = ".slide:nth-child(2) a";
    const isInView = `Math.abs(${first(".slide:nth-child(2)")}.getBoundingClientRect().left - ${first(".slide-track")}.getBoundingClientRect().left) < 1`;
    await open("/home");
    await click(".slide-controls button:last-of-type");
    await expectThat(isInView).toBe(true);
    await click(link);
    await expectThat("location.pathname").not.toBe("/home");
    await back();
    await isAt("/home");
    await expectThat(isInView).toBe(true);
    await hasFocus(link);
  },

  async "Back puts the focus in view, and not on the sticker"({
    open,
    click,
    isAt,
    back,
    evaluate,
    expectThat,
  }) {
    await open("/paternity");
    await evaluate("scrollTo(0, 900)");
    await click("header .brand");
    await isAt("/home");
    await back();
    await isAt("/paternity");
    await expectThat(`document.activeElement.matches("main :not(.sticker)") && scrollY`).toBe(900);
    await expectThat("Math.abs(document.activeElement.getBoundingClientRect().top) < innerHeight").toBe(true);
  },
};

export const historyJourneys = Object.entries(journeys).map(
  ([title, journey]) => [title, (walker: Walker, url: string) => journey(visitorWith(walker, url))] as const,
);

export async function walkAtRandom(walker: Walker, url: string, seed: number, steps: number) {
  const taken = await randomWalk(walker, `${url}/services/water_testing`, seed, steps);
  expect(taken.length).toBeGreaterThan(steps / 3);
}
