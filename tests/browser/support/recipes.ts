// Some recipes of the editing guide, done with the editor alone. tests/core/edit-recipes.test.ts has them all as functions.
import { expect } from "@playwright/test";
import { portrait } from "../../support/rebranded.ts";
import type { Editor } from "./editor-page.ts";

async function writeText(editor: Editor, text: string) {
  await editor.addBlock("Text");
  await editor.fill({ Text: text });
}

export const recipes: Record<string, (editor: Editor) => Promise<void>> = {
  async "Change the phone number"({ frame, field, page }) {
    await frame.locator(".top-bar").getByRole("link", { name: "+230" }).click();
    await expect(field("Phone")).toBeFocused();
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.type("+230 466 1234");
    await expect(frame.getByRole("contentinfo")).toContainText(/466.1234/);
  },

  async "Add a test"(editor) {
    await editor.open("Pages");
    await editor.press("Add a test");
    await editor.submit("Add", {
      Title: "Pool water",
      Description: "A monthly check for hotel and club pools.",
      Sector: "Water",
    });
    await writeText(editor, "What we measure, and why.");
    await editor.open("Pages", "Pool water", "Test facts");
    await editor.fill({ Turnaround: "3 working days", Price: "Rs 2,500 excl. VAT" });
    await editor.press("Add sample needs");
    await editor.fill({ Amount: "500 ml" });
    await editor.fill({ Accredited: "Yes" });
    await expect(editor.frame.locator(".page-head")).toContainText("500 ml");
  },

  async "Show a notice on every page"({ open, press, fill, field, page, pick, frame }) {
    await open("Site", "Site details");
    await press("Add notice");
    await fill({ From: "2027-01-10", Until: "2027-01-13" });
    await field("Text").pressSequentially("Closed for the cyclone. Write to us.");
    await page.keyboard.press("ArrowLeft");
    for (let letter = 0; letter < "Write to us".length; letter++)
      await page.keyboard.press("Shift+ArrowLeft");
    await press("Link");
    await pick("Contact Us");
    await expect(frame.locator(".notice").getByRole("link")).toHaveText("Write to us");
  },

  async "Keep something as a draft"({ open, field, frame }) {
    await open("Pages", "About Us", "Timeline");
    await field("Draft").check();
    await expect(frame.getByText("Outlined: Draft")).toBeVisible();
  },

  async "Change the order"({ open, button, page, panel }) {
    await open("Site", "Menu and footer");
    await button("Move About Us").press("ArrowUp");
    await expect(button("Move About Us")).toBeFocused();
    await expect(page.locator(".status")).toContainText("to place 1 of");
    const legal = panel.getByRole("group", { name: "Legal links" }).getByRole("listitem");
    await legal.last().locator(".handle").dragTo(legal.first());
  },

  async "Replace a picture or a certificate"({ open, frame, upload, button, group, panel, fill, page }) {
    await open("Pages", "Quality System", "Downloads", "Testing");
    await upload(button("New version"), "Scan 0042.PDF", "%PDF-1.7\n\0\n%%EOF");
    await expect(panel).toContainText("Done.");
    await open("Pages", "About Us");
    await frame.locator(".team img").first().click();
    await upload(button("Upload", group("Picture").last()), "Anna P.JPG", await portrait(300, 400, 40, 25));
    await expect(frame.locator(".team img").first()).toHaveAttribute("src", /^blob:/);
    await panel.getByText("Focal point").click();
    await fill({
      "From the left": "40",
      "From the top": "25",
      "Description of the picture": "Anna at her bench",
    });
    await page.keyboard.press("Tab");
  },

  async "Keep the French up to date"({ open, frame, field, page, panel, checked, section, fill }) {
    await open("Pages", "Home");
    await frame.getByRole("heading", { name: "Results you can act on" }).click();
    await expect(field("Heading")).toBeFocused();
    await page.keyboard.type(" today");
    await page.getByRole("radio", { name: "Français" }).check();
    await checked();
    await expect(panel.locator(".translation", { hasText: "Outdated" })).toContainText(
      "It was made for: Results you can act on",
    );
    await section("Languages");
    await expect(panel).toContainText("1 outdated");
    await fill({ "Results you can act on today (Français)": "Des résultats pour décider aujourd’hui" });
    await expect(frame.locator("h1")).toHaveText("Des résultats pour décider aujourd’hui");
    await expect(panel).toContainText("0 outdated");
    await page.getByRole("radio", { name: "English" }).check();
  },
};
