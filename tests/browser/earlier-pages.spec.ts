// A visitor's page stays open while the site is built anew.
import { join } from "node:path";
import { contentIn, pageWith, version2 } from "../support/content.ts";
import { fillForm, newReference, storedInquiries, submit } from "./support/inquiry.ts";
import { expect, holdBack, hydrated, open, test } from "./support/test.ts";

const content = contentIn(join(version2, "content"));

const reworked = {
  title: "Complaint",
  fields: [
    { name: "name", label: "Your company", kind: "text", maxLength: 2 },
    { name: "reply", label: "Your e-mail", kind: "email", required: true },
    { name: "about", label: "About", kind: "choice", required: true, choices: ["A result", "A delay"] },
    { name: "story", label: "When", kind: "date" },
    { name: "order", label: "Order number", kind: "number", required: true },
  ],
};

for (const javaScriptEnabled of [true, false]) {
  test.describe(`with scripts ${javaScriptEnabled ? "on" : "off"}`, () => {
    test.use({ javaScriptEnabled });

    test("a form that has been reworked or deleted keeps every answer, under the label that it had", async ({
      context,
      ownSite,
    }) => {
      const site = await ownSite({ content });
      async function filledIn(story: string) {
        const page = await context.newPage();
        await (javaScriptEnabled ? open(page, `${site.url}/complain`) : page.goto(`${site.url}/complain`));
        await fillForm(page, { "Your name": "Zoé", "Your e-mail": "zoe@example.mu" });
        await page.getByLabel("What happened").fill(story);
        await page.getByRole("radio", { name: "An invoice" }).check();
        await page
          .getByLabel("The report")
          .setInputFiles({ name: "a.pdf", mimeType: "", buffer: Buffer.from("A") });
        return async () => {
          await submit(page);
          await expect(newReference(page)).toBeVisible();
        };
      }
      const [first, second] = [await filledIn("First."), await filledIn("Second.")];
      await site.deploy({ "forms/complaint.json": reworked });
      await first();
      await site.deploy({
        "forms/complaint.json": null,
        "pages/complain.json": pageWith([{ type: "text", markdown: "Call us." }]),
      });
      await second();

      expect(await storedInquiries(site.data)).toMatchObject(
        ["First.", "Second."].map((story) => ({
          form: "complaint",
          email: "zoe@example.mu",
          attachments: ["a.pdf"],
          text:
            "Complaint (Sent from an earlier version of the form, with the questions that it had.)\n" +
            `Your name: Zoé\nYour e-mail: zoe@example.mu\nAbout: An invoice\nWhat happened: ${story}\n` +
            "The report: a.pdf\nYou may call me: No\nPage: /complain",
        })),
      );
    });

    test("a form that has not changed is not called an earlier one, in either language", async ({
      page,
      ownSite,
    }) => {
      const site = await ownSite({ content });
      for (const route of ["/complain", "/fr/complain", "/contact", "/fr/contact"]) {
        await (javaScriptEnabled ? open(page, site.url + route) : page.goto(site.url + route));
        for (const box of await page.locator("main form").getByRole("textbox").all())
          await box.fill(`a1${route.replaceAll("/", ".")}@example.com`);
        await page
          .locator("main form [type=file]")
          .setInputFiles({ name: "a.pdf", mimeType: "", buffer: Buffer.from("A") });
        for (const radio of await page.getByRole("radio").all()) await radio.check();
        await page.locator("main form [type=submit]").click();
        await expect(newReference(page)).toBeVisible();
      }
      const stored = await storedInquiries(site.data);
      expect(stored.map(({ text }) => text.includes("earlier version"))).toEqual([
        false,
        false,
        false,
        false,
      ]);
    });
  });
}

test("a page whose labels and pictures are still on their way outlasts a build that replaces them", async ({
  page,
  ownSite,
}) => {
  const site = await ownSite({ content });
  const release = await holdBack(page, /assets\/(engine|media)\//);
  await page.goto(`${site.url}/home`, { waitUntil: "domcontentloaded" });
  await site.deploy({
    "labels.json": { footer: { backToTop: "Up again" } },
    "media/logo.svg": `${content["media/logo.svg"]}\n`,
  });
  release();
  await hydrated(page);
  await expect(page.locator("header img").first()).not.toHaveJSProperty("naturalWidth", 0);
});
