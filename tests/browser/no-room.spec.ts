import { join } from "node:path";
import { contentIn, version2 } from "../support/content.ts";
import { withFaultyDisk } from "../support/serve.ts";
import { fillForm, newReference, storedInquiries, submit } from "./support/inquiry.ts";
import { expect, expectFault, open, test } from "./support/test.ts";

test("with no room for files, the visitor is told, and can send the form without them", async ({
  page,
  ownSite,
  faults,
}) => {
  const env = withFaultyDisk({ DISK_FOLDER: version2, DISK_BYTES: "1000" });
  const site = await ownSite({ content: contentIn(join(version2, "content")), env });
  await open(page, `${site.url}/complain`);
  await fillForm(page, { "Your name": "Zoé", "Your e-mail": "zoe@example.mu" });
  await page.getByRole("radio", { name: "An invoice" }).check();
  const file = { name: "a.pdf", mimeType: "", buffer: Buffer.alloc(8_000_000, "x") };
  await page.getByLabel("The report").setInputFiles(file);
  await submit(page);
  await expect(page.getByLabel("The report")).toHaveAccessibleDescription(
    /send the form without them and e-mail them to quality@/,
  );
  await expectFault(faults, /503/);

  await page.getByRole("button", { name: /a\.pdf/ }).click();
  await submit(page);
  await expect(newReference(page)).toBeVisible();
  expect(await storedInquiries(site.data)).toMatchObject([{ name: "Zoé", attachments: [] }]);
});
