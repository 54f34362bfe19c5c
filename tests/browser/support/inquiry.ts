import { expect, type Page } from "@playwright/test";
import { extractText, getDocumentProxy } from "unpdf";
import { labsite } from "../../support/cli.ts";

export const customer = {
  Name: "Zoé O’Brien-李",
  Company: "Fish & <Chips> Ltd",
  Address: "12, Rue de l'Église",
  Email: "a+b@example.mu ",
  "Phone number": "(+230) 5 123-4567 ext. 8",
  Description: 'Two samples.\n<script>alert("x")</script>\n\nThank you',
};

export const field = (page: Page, label: string) => page.getByRole("textbox", { name: label, exact: true });

export async function fillForm(page: Page, values: Record<string, string> = customer) {
  for (const [label, value] of Object.entries(values)) await field(page, label).fill(value);
}

export const submit = (page: Page) => page.getByRole("button", { name: "Submit" }).click();

/** The reference under the thanks. Those of earlier requests are listed on the page before anything is sent. */
export const newReference = (page: Page) => page.locator(".reference:not(.receipts *)").first();

export async function expectFormKept(page: Page) {
  // A browser drops the space after an e-mail address by itself.
  for (const [label, value] of Object.entries(customer))
    await expect(field(page, label)).toHaveValue(value.trim());
}

export async function storedInquiries(data: string): Promise<{ name: string; text: string }[]> {
  return JSON.parse((await labsite(["inquiries", "--data", data, "--format", "json"])).stdout);
}

export async function printed(page: Page) {
  const margin = { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" };
  const pdf = await getDocumentProxy(new Uint8Array(await page.pdf({ format: "A4", margin })));
  const { totalPages, text } = await extractText(pdf, { mergePages: true });
  return { totalPages, text: text.replace(/\s+/g, " ") };
}
