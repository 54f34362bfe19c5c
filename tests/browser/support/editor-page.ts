import { expect, type Locator, type Page } from "@playwright/test";

/** What an editor does with their hands. Nothing here knows a file or a field's name. */
export function editorOn(page: Page) {
  const frame = page.frameLocator('iframe[title="The page"]');
  const panel = page.getByRole("region", { name: "Editing" });
  const dialog = page.getByRole("dialog").last();
  const button = (name: string | RegExp, within: Locator = panel) =>
    within.getByRole("button", { name }).first();
  const field = (name: string, within: Locator = panel) =>
    within
      .getByLabel(name, { exact: true })
      .and(page.locator("input:not([type=radio]), select, [contenteditable]"))
      .first();
  const section = (name: string) => button(name, page.getByRole("navigation", { name: "Sections" })).click();

  /** Presses a button that opens a form, and waits until that has taken the focus. */
  async function enter(target: Locator) {
    await target.click();
    await page.evaluate(() => new Promise((resolve) => setTimeout(() => setTimeout(resolve))));
  }

  async function fill(answers: Record<string, string>, within: Locator = panel) {
    for (const [name, value] of Object.entries(answers)) {
      const control = field(name, within);
      if (await control.evaluate(({ tagName }) => tagName === "SELECT"))
        await control.selectOption({ label: value });
      else if (await control.getAttribute("contenteditable")) {
        await control.press("ControlOrMeta+a");
        await (value ? page.keyboard.insertText(value) : page.keyboard.press("Delete"));
      } else await control.fill(value);
    }
  }

  async function pick(typed: string) {
    await dialog.getByRole("searchbox").fill(typed);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    // The choice is applied in the next task, which a scripted key could overtake.
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
  }

  return {
    page,
    frame,
    panel,
    dialog,
    button,
    field,
    section,
    fill,
    pick,
    press: (name: string | RegExp, within?: Locator) => enter(button(name, within)),
    ready: () => expect(frame.locator("h1")).toBeVisible({ timeout: 60_000 }),
    checked: () => expect(page.locator("#check")).toHaveAttribute("aria-busy", "false"),
    group: (name: string) => panel.getByRole("group", { name, exact: true }),
    unfold: () => panel.getByText("More options").last().click(),

    /** From a section, through the rows that start with these words. */
    async open(name: string, ...rows: string[]) {
      await section(name);
      for (const row of rows)
        await enter(
          panel.locator(".row", { has: page.locator("strong", { hasText: new RegExp(`^${row}`) }) }).first(),
        );
    },

    async menu(name: string, item: string) {
      await panel.getByLabel(name).and(page.locator("summary")).first().click();
      await enter(panel.locator(".menu[open]").getByRole("button", { name: item }));
    },

    async submit(action: string, answers: Record<string, string> = {}) {
      await fill(answers, dialog);
      await enter(dialog.getByRole("button", { name: action, exact: true }));
    },

    async addBlock(name: string) {
      await button("Add block").click();
      await pick(name);
      await expect(panel.getByRole("heading", { level: 2 })).toHaveText(name);
    },

    async upload(target: Locator, name: string, buffer: Uint8Array | string) {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), target.click()]);
      await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(buffer) });
    },
  };
}

export type Editor = ReturnType<typeof editorOn>;
