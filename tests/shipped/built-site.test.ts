import { JSDOM } from "jsdom";
import { beforeAll, describe, expect, test } from "vitest";
import { elementIds } from "../../src/model/site/element-ids.ts";
import { build, type Output } from "../support/build.ts";
import { htmlFaults, htmlFiles } from "../support/built-pages.ts";
import { shippedContent } from "./content.ts";
import { editedContent } from "./edited-content.ts";

/** These judge the editor's choice of words, which the check leaves free. */
const wordingRules = { "long-title": "off", "tel-non-breaking": "off" } as const;

describe.each([
  ["the shipped content", shippedContent],
  ["a site after every recipe of the guide and a rebranding", editedContent],
])("%s", (_, files) => {
  let output: Output;
  beforeAll(async () => {
    output = await build(files, { BASE_PATH: "/" });
  });

  test("passes html-validate", async () => {
    expect(htmlFiles(output)).toContain("/404.html");
    expect(await htmlFaults(output, wordingRules)).toEqual([]);
  });

  test("has no link or picture that leads nowhere", () => {
    const pages = new Map(htmlFiles(output).map((file) => [file, JSDOM.fragment(output.text(file))]));
    function leadsSomewhere(address: string, from: string) {
      const { pathname, hash } = new URL(address, `http://localhost${from}`);
      const [path, id] = [decodeURIComponent(pathname), decodeURIComponent(hash.slice(1))];
      const page = pages.get(path) ?? pages.get(`${path}.html`);
      // scrollToForm may lead to a page with no form, which then has no anchor for it.
      return page ? ["", elementIds.form].includes(id) || page.getElementById(id) : output.files.has(path);
    }
    const addresses = [...pages].flatMap(([file, page]) =>
      [...page.querySelectorAll("[href^='/'], [href^='#'], [src^='/']")].map((element) => [
        element.getAttribute("href") ?? element.getAttribute("src"),
        file,
      ]),
    );
    expect(addresses).not.toEqual([]);
    expect(addresses.filter(([address, from]) => !leadsSomewhere(address, from))).toEqual([]);
  });
});
