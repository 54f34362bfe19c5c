import { expect, test } from "@playwright/test";
import { emailOf, startStaffSite } from "../support/staff.ts";
import { type Engine, engines } from "./engines.ts";

let site: Awaited<ReturnType<typeof startStaffSite>>;
test.beforeAll(async () => (site = await startStaffSite()));
test.afterAll(() => site.stop());

async function journey(engine: Engine, name: string) {
  const expectThat = (expression: string) =>
    expect.poll(() => engine.evaluate(expression).catch(String), { message: expression, timeout: 90_000 });
  const says = (words: string) => expectThat("document.body.innerText").toContain(words);
  /** The drivers find by selector alone, so the element with these words is marked first. */
  async function find(selector: string, words = "") {
    await expectThat(`(() => {
      document.querySelector("[data-wanted]")?.removeAttribute("data-wanted");
      const found = [...document.querySelectorAll(${JSON.stringify(selector)})]
        .find((each) => each.offsetHeight > 0 && each.textContent.includes(${JSON.stringify(words)}));
      found?.setAttribute("data-wanted", "");
      found?.scrollIntoView({ block: "center" });
      return Boolean(found);
    })()`).toBe(true);
    return "[data-wanted]";
  }
  const click = async (selector: string, words?: string) => engine.click(await find(selector, words));
  const type = async (selector: string, text: string) => engine.type(await find(selector), text);

  await site.add(name, "owner");
  await engine.open(`${site.url}/edit`);
  await type("[name=email]", emailOf(name));
  await type("[name=code]", await site.codeAfter(name, () => click("button", "Continue")));
  await click("button", "Sign in");

  await test.step("an edit is previewed, outlasts a reload, and is published", async () => {
    const preview = `document.querySelector("iframe").contentDocument.querySelector("h1").textContent`;
    await click(".row", "/contact");
    await click(".panel [contenteditable=true]");
    await type(".panel [contenteditable=true]", name);
    await expectThat(preview).toContain(name);
    await expectThat(`document.querySelector("#check").getAttribute("aria-busy")`).toBe("false");
    await engine.open(`${site.url}/edit`);
    await find(".top-bar button", "Discard");
    await click(".top-bar button", "Publish");
    await type("[name=sentence]", `Typed in ${name}`);
    await click("dialog button", "Publish");
    await says("is live");
    expect(await site.visit("/contact")).toMatch(new RegExp(`<h1[^>]*>[^<]*${name}`));
  });

  await test.step("an inquiry is found and answered", async () => {
    const body = JSON.stringify({
      name: `Customer of ${name}`,
      company: "A",
      htmlContent: "<p>Two pools.</p>",
    });
    await fetch(`${site.server().url}/api/register`, { method: "POST", body });
    await engine.open(`${site.url}/inbox`);
    await type("[name=q]", name);
    await click("button", "Search");
    await expectThat("location.search").toContain(name);
    await click(".inquiry a", name);
    await type("[name=note]", "Quoted by phone");
    await click("button", "Mark as answered");
    await says(`${name} marked it as answered`);
    await says("Quoted by phone");
  });
}

for (const name of ["Firefox", "WebKit"] as const) {
  test(`a journey through the editor and the inbox in ${name}`, async () => {
    test.setTimeout(400_000);
    const engine = await engines[name]();
    await journey(engine, name).finally(engine.stop);
  });
}
