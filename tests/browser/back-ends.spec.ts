import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import { text } from "node:stream/consumers";
import { frozenText } from "../support/content.ts";
import { customer, expectFormKept, fillForm, submit } from "./support/inquiry.ts";
import { expect, expectFault, open, test } from "./support/test.ts";

const blog = {
  created: "2025-03-04T21:00:00Z",
  title: "Real news",
  link: "https://news.example/1",
  reference: "a b.png",
};

/** An API on another origin. With `stalls` it starts each answer to an inquiry and never finishes it. */
async function startStandIn({ stalls = false } = {}) {
  const calls: { call: string; headers: IncomingHttpHeaders; body: string }[] = [];
  const server = createServer(async (request, response) => {
    const { method, url = "", headers } = request;
    if (method !== "OPTIONS") calls.push({ call: `${method} ${url}`, headers, body: await text(request) });
    response.setHeader("Access-Control-Allow-Origin", "*").setHeader("Access-Control-Allow-Headers", "*");
    if (url.includes("/image/"))
      response.setHeader("Content-Type", "image/svg+xml").end(frozenText("media/logo.svg"));
    else if (stalls && method === "POST" && !url.includes("blog")) response.write("{");
    else response.end(JSON.stringify({ responseCode: 200, blogs: [blog] }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  return { base: `http://127.0.0.1:${Object(server.address()).port}/v2`, calls, stop };
}

test.use({ timezoneId: "America/New_York" });

test("the bundled server's news shows as cards, asked for with the company code and the XSRF header", async ({
  page,
  context,
  baseURL,
}) => {
  await context.addCookies([{ name: "XSRF-TOKEN", value: "a%3Db", url: baseURL }]);
  // Only a routed request shows its body.
  await page.route("**/api/blog/retrievePublicBlogs", (route) => route.continue());
  const asked = page.waitForRequest("**/api/blog/retrievePublicBlogs");
  await open(page, "/home");
  const request = await asked;
  expect([request.method(), Object.keys(request.postDataJSON())]).toEqual(["POST", ["companyCode"]]);
  expect(request.headers()).toMatchObject({
    accept: "application/json",
    "content-type": "application/json",
    "x-xsrf-token": "a=b",
  });

  const card = page.locator(".news-card").first();
  await expect(card).toContainText(/[A-Z][a-z]{2} \d{1,2}, \d{4}/);
  await expect(card.getByRole("link")).toHaveAttribute("target", "_blank");
  await card.scrollIntoViewIfNeeded();
  await expect(card.locator("img")).toHaveAttribute("src", /^\/api\/blog\/image\/./);
  await expect(card.locator("img")).not.toHaveJSProperty("naturalWidth", 0);
});

test("faulty items and a missing picture spoil no other news", async ({ page, faults }) => {
  const blogs = [
    null,
    { ...blog, link: "javascript:alert(1)" },
    { ...blog, created: "soon" },
    { title: 3 },
    blog,
    { ...blog, created: "2025-03-04", reference: null },
  ];
  await page.route("**/retrievePublicBlogs", (route) =>
    route.fulfill({ json: { responseCode: 200, blogs } }),
  );
  await open(page, "/home");
  await expect(page.locator(".news-card")).toContainText(["Mar 5, 2025", "Mar 4, 2025"]);
  await page.locator(".news").scrollIntoViewIfNeeded();
  await expectFault(faults, /404/);
  await expect(page.locator(".news-card img")).toHaveCount(0);
  await expect(page.locator(".news-card")).toHaveCount(2);
});

for (const answer of [{ json: { responseCode: 500, blogs: [blog] } }, { body: "<html>" }]) {
  test(`there is no news section, and no message, for ${JSON.stringify(answer).slice(0, 40)}`, async ({
    page,
  }) => {
    await page.route("**/retrievePublicBlogs", (route) => route.fulfill(answer));
    const answered = page.waitForEvent("requestfinished", (request) => request.url().endsWith("Blogs"));
    await open(page, "/home");
    await answered;
    await expect(page.locator("#latest-news, .block-failed")).toHaveCount(0);
    await expect(page.locator("h1")).toBeVisible();
  });
}

test("of 2,000 news items, six are shown", async ({ page, ownSite }) => {
  const home = frozenText("pages/home.json").replace(/("type": "news"[^}]*?),\s*"count": \d+/, "$1");
  const site = await ownSite({ pages: [], files: { "pages/home.json": home } });
  const blogs = Array.from({ length: 2000 }, () => ({ ...blog, reference: null }));
  await page.route("**/retrievePublicBlogs", (route) =>
    route.fulfill({ json: { responseCode: 200, blogs } }),
  );
  await open(page, `${site.url}/home`);
  await expect(page.getByRole("link", { name: "Real news" })).toHaveCount(6);
});

test("the site runs against another host's API, with paths of its own", async ({
  page,
  context,
  ownSite,
}) => {
  const [api, path] = [await startStandIn(), "/EXL/customerInquiry"];
  const site = await ownSite({
    pages: ["/home"],
    env: { API_BASE: api.base, API_INQUIRY_PATH: path, API_NEWS_PATH: "/blog/list" },
  });
  await context.addCookies([{ name: "XSRF-TOKEN", value: "secret", url: site.url }]);
  await open(page, `${site.url}/home`);
  await page.getByRole("link", { name: "Real news" }).scrollIntoViewIfNeeded();
  await expect(page.locator(".news-card img")).not.toHaveJSProperty("naturalWidth", 0);
  await open(page, `${site.url}/contact`);
  await fillForm(page);
  await submit(page);
  await expect(page.locator(".outcome")).toHaveText(/^Thank you/);
  await expect(page.locator(".outcome")).toBeVisible();
  api.stop();

  expect(api.calls.map(({ call }) => call)).toEqual([
    "POST /v2/blog/list",
    "GET /v2/blog/image/a%20b.png",
    `POST /v2${path}`,
  ]);
  expect(Object.keys(JSON.parse(api.calls[2]?.body ?? ""))).toEqual(["name", "company", "htmlContent"]);
  expect(api.calls.filter(({ headers }) => "x-xsrf-token" in headers)).toEqual([]);
});

test("an answer that never finishes times out and keeps every word", async ({ page, ownSite }) => {
  const api = await startStandIn({ stalls: true });
  const files = { "site.json": frozenText("site.json").replace(/"timeoutMs": \d+/, '"timeoutMs": 300') };
  const site = await ownSite({ pages: [], files, env: { API_BASE: api.base } });
  await open(page, `${site.url}/contact`);
  await fillForm(page);
  await submit(page);
  await expect(page.getByRole("alert")).toBeVisible();
  await expectFormKept(page);
  api.stop();
});

test("with no API, the news comes from its file and the inquiry becomes an e-mail", async ({
  page,
  ownSite,
}) => {
  const site = await ownSite({ pages: ["/home"], env: { API_BASE: "none" } });
  const posts: string[] = [];
  page.on("request", (request) => request.method() === "POST" && posts.push(request.url()));
  await open(page, `${site.url}/home`);
  await expect(page.locator(".news-card img").first()).toHaveAttribute("src", /^\/assets\/media\//);
  await open(page, `${site.url}/contact`);
  await fillForm(page);
  await submit(page);
  const mail = new URL(
    (await page.getByRole("link", { name: "Send it as an e-mail" }).getAttribute("href")) ?? "",
  );
  expect(mail.protocol).toBe("mailto:");
  const body = decodeURIComponent(mail.search).replaceAll("\r", "");
  for (const value of Object.values(customer)) expect(body).toContain(value.trim());
  await expectFormKept(page);
  expect(posts).toEqual([]);
});
