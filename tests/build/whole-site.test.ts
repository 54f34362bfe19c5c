import { JSDOM } from "jsdom";
import sharp from "sharp";
import { beforeAll, expect, test } from "vitest";
import { buildByCommand, differences, type Output } from "../support/build.ts";
import { frozenContent, frozenText, routesOf } from "../support/content.ts";

const settings = { SITE_URL: "https://www.lab.test", BASE_PATH: "/site" };
const root = "https://www.lab.test/site";
const routes = routesOf(frozenContent());

let output: Output;
beforeAll(async () => {
  output = await buildByCommand(frozenContent(), settings);
});

function headOf(route: string) {
  const [html = ""] = output
    .text(`${route}.html`)
    .replace(/<style>.*?<\/style>/s, "")
    .split("<body>");
  const head = JSDOM.fragment(html);
  return {
    text: (selector: string) => head.querySelector(selector)?.textContent ?? "",
    meta: (name: string) =>
      head.querySelector(`[name="${name}"], [property="${name}"]`)?.getAttribute("content") ?? "",
    link: (rel: string) => head.querySelector(`[rel="${rel}"]`)?.getAttribute("href") ?? "",
  };
}

function graphOf(route: string) {
  const [, json = ""] =
    /<script type="application\/ld\+json">(.*?)<\/script>/s.exec(output.text(`${route}.html`)) ?? [];
  return JSON.parse(json)["@graph"];
}

test("another build, in another folder and time zone, has the same bytes", async () => {
  const again = await buildByCommand(frozenContent(), {
    ...settings,
    LABSITE_CACHE: "",
    TZ: "Pacific/Kiritimati",
    LC_ALL: "tr_TR.UTF-8",
  });
  expect(differences(output, again)).toEqual([]);
});

test("each page has its own title, description, canonical address and share picture", async () => {
  for (const route of routes) {
    const { page, site } = JSON.parse(
      /id="site_data".*?>(.*)<\/script>/.exec(output.text(`${route}.html`))?.[1] ?? "",
    );
    const { text, meta, link } = headOf(route);
    expect(text("title")).toBe(`${page.title} | ${site.name}`);
    expect([meta("description"), meta("og:description")]).toEqual([page.description, page.description]);
    expect([link("canonical"), meta("og:url")]).toEqual([root + route, root + route]);
    const picture = await sharp(output.bytes(meta("og:image").replace(root, ""))).metadata();
    expect({ route, ...picture }).toMatchObject({ format: "jpeg", width: 1200, height: 630 });
  }
  expect(new Set(routes.map((route) => headOf(route).text("title"))).size).toBe(routes.length);
  expect(new Set(routes.map((route) => headOf(route).meta("description"))).size).toBe(routes.length);
});

test("the sitemap lists every page and no other, and robots.txt names it", () => {
  const sitemap = new JSDOM(output.text("/sitemap.xml"), { contentType: "text/xml" }).window.document;
  const listed = [...sitemap.querySelectorAll("urlset > url > loc")].map((entry) => entry.textContent);
  expect(listed.toSorted()).toEqual(routes.map((route) => root + route).toSorted());
  expect(output.text("/robots.txt")).toBe(`User-agent: *\nAllow: /\n\nSitemap: ${root}/sitemap.xml\n`);
});

test("search engines are kept from the not-found page", () => {
  expect([headOf("/404").meta("robots"), headOf("/404").link("canonical")]).toEqual(["noindex", ""]);
});

test("the logo becomes the icons", async () => {
  const icon = (rel: string) => output.bytes(headOf("/home").link(rel).replace("/site", ""));
  expect(await sharp(icon("icon")).metadata()).toMatchObject({ format: "png", width: 48, height: 48 });
  expect(await sharp(icon("apple-touch-icon")).metadata()).toMatchObject({ width: 180, height: 180 });
  const ico = output.bytes("/favicon.ico");
  const [size, offset] = [ico.readUInt32LE(14), ico.readUInt32LE(18)];
  expect(ico.subarray(offset, offset + size)).toEqual(icon("icon"));
});

test("every address in a page lies under the base path and leads to a file", () => {
  const attributes = [...routes, "/404"].flatMap((route) => [
    ...output
      .text(`${route}.html`)
      .matchAll(/(?: (?:href|src|data-script|data-interface)="|url\()(\/[^"#?)]*)/g),
  ]);
  const written = new Set(
    [...output.files.keys()].map((address) => `/site${address.replace(/\.html$/, "")}`),
  );
  expect(attributes.length).toBeGreaterThan(routes.length);
  expect(attributes.map(([, address = ""]) => address).filter((address) => !written.has(address))).toEqual(
    [],
  );
});

test("structured data describes the organisation, a test and the way to it", () => {
  expect(graphOf("/bioburden")).toMatchObject([
    { "@type": "LocalBusiness", url: `${root}/home`, address: { "@type": "PostalAddress" } },
    { "@type": "Service", url: `${root}/bioburden`, provider: { "@id": graphOf("/home")[0]["@id"] } },
    { "@type": "BreadcrumbList" },
  ]);
});

test("structured data holds no placeholder", () => {
  const standIns: string[] = [];
  for (const file of ["constants.json", "site.json"]) {
    JSON.parse(frozenText(file), (_name, entry) => {
      if (entry?.placeholder) standIns.push(entry.placeholder, String(entry.value ?? entry.link ?? "/logo-"));
      return entry;
    });
  }
  const all = JSON.stringify(routes.map(graphOf));
  expect([...standIns, "{{", "example.com"].filter((text) => all.includes(text))).toEqual([]);
});

test("the home page names the site to search engines, with the country's code", () => {
  expect(graphOf("/home")).toMatchObject([
    { address: { addressCountry: "MU" } },
    { "@type": "WebSite", url: `${root}/` },
  ]);
});

test("the bare address has all that a link's preview needs", () => {
  const tagsOf = ({ meta, link }) => [
    ...["description", "og:title", "og:image"].map(meta),
    link("icon"),
    link("canonical"),
  ];
  expect(tagsOf(headOf("/index"))).toEqual(tagsOf(headOf("/home")));
});

test("no icon is blank", () => {
  expect(
    routes.filter((route) => /<svg class="icon"[^>]*><\/svg>/.test(output.text(`${route}.html`))),
  ).toEqual([]);
});
