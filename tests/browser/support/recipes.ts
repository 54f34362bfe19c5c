// Every recipe of the editing guide, by its heading, done with the editor alone. Each builds on those before it.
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

  async "Correct a turnaround"({ open, frame, field, panel }) {
    await open("Pages", "Paternity");
    await frame.locator(".page-head dd", { hasText: "working days" }).click();
    await expect(field("Turnaround")).toBeFocused();
    await expect(panel).toContainText(/shared value Paternity › Turnaround. It shows on \d pages/);
    await field("Turnaround").fill("3 working days");
  },

  async "Add a question"({ open, press, fill, frame }) {
    await open("Site", "Contact");
    await press("Add question");
    await fill({ Question: "Can I park at the laboratory?", Answer: "Yes, in front of the entrance." });
    await expect(frame.getByText("Yes, in front of the entrance.")).toBeVisible();
  },

  async "Add a tab"(editor) {
    await editor.open("Pages", "Water Chemistry", "Tabs");
    await editor.press("Add tab");
    await editor.fill({ Label: "Nitrate" });
    await writeText(editor, "What we measure, and why.");
    await expect(editor.frame.getByText("What we measure, and why.")).toBeVisible();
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
    await editor.unfold();
    await editor.field("Accredited").check();
    await expect(editor.frame.locator(".page-head")).toContainText("500 ml");
  },

  async "Delete a test"({ open, menu, dialog, submit, page, press, checked }) {
    await open("Pages", "Particulate");
    await menu("More actions", "Delete the page");
    await expect(dialog.getByRole("listitem").filter({ hasText: "Medical Device" }).first()).toBeVisible();
    await submit("Delete the page");
    await checked();
    await page.locator("#check").click();
    await press("Delete all that is unused");
  },

  async "Add news"({ panel, open, press, fill, field, frame }) {
    await open("Site", "News");
    await press("Add news item");
    await fill({ Title: "We have a new balance room", Date: "2026-03-16", Summary: "It opened this week." });
    await panel.getByRole("radio", { name: "Story" }).check();
    await field("Story").pressSequentially("The story.\nIts second paragraph.");
    await expect(frame.getByText("We have a new balance room").first()).toBeVisible();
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

  async "Add a holiday or a closure"({ open, press, fill, field }) {
    await open("Site", "Site details", "Opening hours");
    await press("Add holiday");
    await fill({ Name: "Christmas Eve", Date: "2026-12-24", Closes: "12:00" });
    await field("Every year").check();
  },

  async "Keep something as a draft"({ open, field, frame }) {
    await open("Pages", "About Us", "Timeline");
    await field("Draft").check();
    await expect(frame.getByText("Outlined: Draft")).toBeVisible();
  },

  async "Publish or withdraw on a date"({ open, unfold, fill }) {
    await open("Pages", "Home", "Cards");
    await unfold();
    await fill({ From: "2027-03-01", Until: "2027-03-31" });
  },

  async "Change the order"({ open, button, page, panel }) {
    await open("Site", "Menu and footer");
    await button("Move About Us").press("ArrowUp");
    await expect(button("Move About Us")).toBeFocused();
    await expect(page.locator(".status")).toContainText("to place 1 of");
    const legal = panel.getByRole("group", { name: "Legal links" }).getByRole("listitem");
    await legal.last().locator(".handle").dragTo(legal.first());
  },

  async "Add a page with its menu entry"(editor) {
    await editor.open("Pages");
    await editor.press("Add a page");
    await editor.submit("Add", {
      Title: "Swimming pools",
      Description: "Regular checks for hotel and club pools.",
      "Menu entry": "Under Our Tests",
    });
    await writeText(editor, "Bring a sample.");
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

  async "Rename a page"({ open, menu, submit }) {
    await open("Pages", "Germs");
    await menu("More actions", "Change the address");
    await submit("Change", { Address: "/identification" });
  },

  async "Add a form"(editor) {
    const { open, press, submit, fill, field, frame } = editor;
    await open("Site");
    await press("Add a form");
    await submit("Add", { Name: "Complaint" });
    await fill({ Recipient: "quality@example.org" });
    await press(/^Field 1/);
    await fill({ Label: "What happened", Kind: "Long text" });
    await field("Required").check();
    await open("Pages", "Quality System");
    await editor.addBlock("Form");
    await fill({ Form: "Complaint" });
    await expect(frame.getByLabel("What happened")).toBeVisible();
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
