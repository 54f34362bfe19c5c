import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import type axe from "axe-core";

declare global {
  interface Window {
    axe?: typeof axe;
  }
}

const source = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");
const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

/** Runs axe on the page as it stands, or on one part of it. */
export async function expectAccessible(page: Page, part = "html", without: string[] = []) {
  // Evaluated, because the page's security policy would refuse a script element.
  if (await page.evaluate(() => !window.axe)) await page.evaluate(source);
  const violations = await page.evaluate(
    async ({ selector, runOnly, rules }) => {
      const results = await window.axe?.run(selector, { runOnly, rules, resultTypes: ["violations"] });
      return results?.violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      );
    },
    {
      selector: part,
      runOnly: tags,
      rules: Object.fromEntries(without.map((id) => [id, { enabled: false }])),
    },
  );
  expect(violations, page.url()).toEqual([]);
}
