import { beforeAll, expect, test } from "vitest";
import { bakery } from "../support/bakery.ts";
import { build, type Output } from "../support/build.ts";
import { pageWith, frozenContent, siteOf } from "../support/content.ts";

let output: Output;
beforeAll(async () => {
  output = await build(bakery());
});

test("content alone gives another business its pages, menu, colours and widths", () => {
  expect(output.warnings).toBe("");
  const pages = [...output.files.keys()].filter((address) => /(?<!\/index)\.html$/.test(address));
  expect(pages).toEqual(["/404.html", "/bread/rye.html", "/order.html", "/welcome.html"]);
  for (const part of [
    'lang="en-GB"',
    "<title>Welcome | Crumb &amp; Co",
    ">Our bread<",
    "--brand:#4a2511",
    "(max-width:899.98px)",
  ]) {
    expect(output.text("/welcome.html")).toContain(part);
  }
  expect(output.text("/index.html")).toContain("url=/welcome");
});

test("no file holds a trace of the laboratory", async () => {
  const { shared, pages } = await siteOf(frozenContent());
  const { name, colours, contact, api, timeZone } = shared;
  const own = [name, timeZone, `"${api.companyCode}"`, ...Object.values(colours), ...Object.values(contact)];
  const subjects = ["laborator", "microbio", "steril", "legionella", "metrolog", "ISO 1", "+230"];
  const routes = [...pages.keys()].map((route) => `"${route}"`);
  const traces = [...own, ...subjects, ...routes].map((trace) => trace.toLowerCase());
  const found = [...output.files]
    .filter(([address]) => !/\.(br|gz|ico|jpg|png|woff2)$/.test(address))
    .flatMap(([address, bytes]) => {
      const text = `${address} ${bytes}`.toLowerCase();
      return traces.filter((trace) => text.includes(trace)).map((trace) => `${trace} in ${address}`);
    });
  expect(found).toEqual([]);
});

test("details that are no placeholders reach the structured data, and no text can end its element", () => {
  const json = /ld\+json">(.*?)<\/script>/.exec(output.text("/bread/rye.html"))?.[1] ?? "";
  expect(JSON.parse(json)["@graph"]).toMatchObject([
    { name: "Crumb & Co", telephone: "+44 20 7946 0000", logo: expect.stringContaining("/mark-") },
    { mainEntity: [{ name: "Does it keep?", acceptedAnswer: { text: "For a week." } }] },
    { itemListElement: [{ name: "Welcome" }, { name: "Rye" }] },
  ]);
  expect(output.text("/bread/rye.html")).not.toContain("sour </script>");
});

test("what one page loads does not grow with the number of pages", async () => {
  const recipes = Array.from({ length: 200 }, (_, n) => [
    `pages/bread/recipe-${n}.json`,
    pageWith([{ type: "text", markdown: `Like [rye](/bread/rye), with ${n} seeds.` }], {
      title: `Recipe ${n}`,
    }),
  ]);
  const large = await build(bakery(Object.fromEntries(recipes)));
  const loadedBy = ({ files }: Output) =>
    [...files]
      .filter(([address]) => /^\/assets\/engine\/|\/(welcome|rye)\.(html|json)$/.test(address))
      .map(([address, bytes]) => [address, bytes.length]);
  expect(large.files.has("/bread/recipe-199.html")).toBe(true);
  expect(loadedBy(large)).toEqual(loadedBy(output));
});
