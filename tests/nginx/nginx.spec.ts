import { chmodSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findBrowser } from "../../scripts/browser.ts";
import { test, withEditor } from "../browser/support/editor.ts";
import { mockGoogle } from "../browser/support/google.ts";
import { fillForm, submit } from "../browser/support/inquiry.ts";
import { proposeWithPicture } from "../browser/support/proposal.ts";
import { expect, expectFault, hydrated, open, routes } from "../browser/support/test.ts";
import { labsite } from "../support/cli.ts";
import { contentOnDisk, frozenContent, type Workspace } from "../support/content.ts";
import { onlyPages } from "../support/only-pages.ts";
import { startNginx } from "./nginx.ts";

const spellings = (route: string) => [route, `${route}/`, `${route}.html`, `${route}/index.html`];

for (const base of ["", "/lab"]) {
  test.describe(base ? "under a sub-path" : "at a domain's root", () => {
    let workspace: Workspace;
    let nginx: Awaited<ReturnType<typeof startNginx>> | undefined;
    const at = (path: string) => `${nginx?.origin}${base}${path}`;

    test.beforeAll(async () => {
      const redirects = [{ from: "/old/dna", to: "/services/dna" }];
      const site = {
        ...JSON.parse(withEditor()),
        translations: [{ language: "fr", name: "Français" }],
        ...(base && { analytics: { service: "ga4", id: "G-TEST" } }),
      };
      workspace = contentOnDisk(frozenContent({ "redirects.json": { redirects }, "site.json": site }));
      // Started by root, nginx reads the site as another user.
      chmodSync(workspace.root, 0o755);
      const root = join(workspace.root, "www");
      nginx = await startNginx(workspace.root, root, base);
      const env = {
        BASE_PATH: base,
        API_BASE: "none",
        BUILD_COMMIT: "c".repeat(40),
        LABSITE_CACHE: process.env.TEST_PICTURE_CACHE,
      };
      const build = await labsite(["build", "--out", root + base], { cwd: workspace.root, env });
      expect(build.status, build.stderr).toBe(0);
    });

    test.afterAll(async () => {
      await nginx?.stop();
      workspace.remove();
    });

    test("every page answers under every spelling, with no redirect", async () => {
      for (const route of routes) {
        for (const path of spellings(route)) {
          const response = await fetch(at(path), { redirect: "manual" });
          expect(response.status, path).toBe(200);
          expect(await response.text(), path).toContain(`${base}${route}">\n<meta property="og:type"`);
        }
      }
    });

    test("a page that is also a folder hydrates under every spelling, and leads on without a reload", async ({
      page,
    }) => {
      for (const path of spellings("/services")) {
        await open(page, at(path));
        await page.evaluate(() => (document.body.dataset.kept = "yes"));
        await page.getByRole("contentinfo").getByRole("link", { name: "DNA", exact: true }).click();
        await expect(page).toHaveURL(at("/services/dna"));
        await expect(page.locator("h1")).toContainText("DNA Testing");
        await page.goBack();
        await expect(page.locator("h1")).toHaveText("All Tests and Services");
        await expect(page.locator("body")).toHaveAttribute("data-kept", "yes");
      }
    });

    test("a deep link opens its tab", async ({ page }) => {
      await open(page, at("/waterchemistry#solids"));
      await expect(page.getByRole("tab", { name: "Solids" })).toHaveAttribute("aria-selected", "true");
    });

    test("the bare address and an old one lead on, with their query and referrer", async ({ page }) => {
      const targets = { "": "/home", "/": "/home", "/old/dna": "/services/dna" };
      for (const [from, to] of Object.entries(targets)) {
        await page.goto(at(`${from}?from=flyer`), { waitUntil: "commit", referer: "http://news.example/" });
        await page.waitForURL(at(`${to}?from=flyer`));
        await hydrated(page);
        expect(await page.evaluate(() => document.referrer)).toBe("http://news.example/");
      }
    });

    test("news, pictures, search and the form work with no API", async ({ page }) => {
      await open(page, at("/home"));
      const picture = page.locator(".news-card img").first();
      await picture.scrollIntoViewIfNeeded();
      await expect(picture).not.toHaveJSProperty("naturalWidth", 0);
      await page.getByRole("button", { name: "Search" }).click();
      await page.getByRole("combobox").fill("paternity");
      await page.getByRole("option").first().click();
      await expect(page).toHaveURL(at("/paternity"));
      await open(page, at("/contact"));
      await fillForm(page);
      await submit(page);
      await expect(page.getByRole("link", { name: "Send it as an e-mail" })).toHaveAttribute(
        "href",
        /^mailto:/,
      );
    });

    test("what does not exist gets the site's own page, with status 404", async ({ page, faults }) => {
      for (const path of [
        "/nothing",
        "/nothing.html",
        "/assets/",
        "/assets/media/gone.svg",
        "/.labsite-files.json",
        "/assets/media/gone-0123456789ab.pdf",
        "/404",
        "/404.html",
      ]) {
        const response = await fetch(at(path));
        expect(response.status, path).toBe(404);
        expect(await response.text(), path).toContain("<title>Page not found");
      }
      expect((await open(page, at("/services/deep/paternty")))?.status()).toBe(404);
      await expectFault(faults, /404.*paternty/);
      await page.locator(".suggestions a").first().click();
      await expect(page).toHaveURL(at("/paternity"));
    });

    test("another language has its own home page and not-found page", async () => {
      for (const [path, status] of [
        ["/fr", 200],
        ["/fr/contact", 200],
        ["/fr/services/nothing", 404],
      ] as const) {
        const response = await fetch(at(path));
        expect([response.status, /<html lang="(\w+)"/.exec(await response.text())?.[1]], path).toEqual([
          status,
          "fr",
        ]);
      }
    });

    test("the address of a download's earlier version gives the present one", async () => {
      const response = await fetch(at("/assets/media/certificate-testing-0123456789ab.pdf"));
      expect([response.headers.get("cache-control"), await response.text()]).toEqual([
        "no-cache",
        expect.stringMatching(/^%PDF/),
      ]);
    });

    test("a drawing that is opened by itself runs nothing, and a page loads no stranger's script", async ({
      page,
      faults,
    }) => {
      const drawing = `<svg xmlns="http://www.w3.org/2000/svg"><script>window.hasRun = true</script></svg>`;
      for (const path of ["/assets/media/old.svg", "/old.xml"]) {
        writeFileSync(join(workspace.root, "www", base, path), drawing);
        await page.goto(at(path));
        expect(await page.evaluate("window.hasRun"), path).toBeUndefined();
        await expectFault(faults, /Content Security Policy/);
      }
      await open(page, at("/home"));
      // The second time, nginx only says that the page is unchanged.
      await page.reload();
      await hydrated(page);
      await page.route("https://stranger.example/**", (route) => route.fulfill({ body: "" }));
      await expect(page.addScriptTag({ url: "https://stranger.example/a.js" })).rejects.toThrow();
      await expectFault(faults, /Content Security Policy/);
    });

    test("a PDF shows in the browser's own viewer", async ({ playwright, launchOptions }) => {
      const [name] = readdirSync(join(workspace.root, "www", base, "assets/files"));
      // The headless shell has no viewer.
      const browser = await playwright.chromium.launch({ ...launchOptions, executablePath: findBrowser() });
      const page = await browser.newPage();
      await page.goto(at(`/assets/files/${name}`));
      const viewer = () => page.frames().find((frame) => frame.url().startsWith("chrome-extension:"));
      // The element is there before the viewer's script has given it its methods.
      const hasLoaded = 'document.querySelector("pdf-viewer")?.getLoadSucceededForTesting?.()';
      await expect.poll(() => viewer()?.evaluate(hasLoaded)).toBe(true);
      await browser.close();
    });

    if (base)
      test("Google's script runs once the visitor agrees", async ({ page, context }) => {
        const google = await mockGoogle(context);
        await open(page, at("/home"));
        await page.getByRole("button", { name: "Accept" }).click();
        await expect.poll(google.views).toEqual([`${base}/home`]);
      });
    else
      test("the editor previews and proposes a change", async ({ page, onGitHub }) => {
        const editor = await onGitHub(onlyPages(["/air"]));
        await page.goto(at("/edit"));
        await editor.signIn();
        await editor.ready();
        expect(await proposeWithPicture(editor)).toContain(at("/edit#review="));
      });

    test("another origin may read which commit is live, and nothing else", async () => {
      const [record, home] = [await fetch(at("/assets/data/commit.json")), await fetch(at("/home"))];
      expect([record, home].map(({ headers }) => headers.get("access-control-allow-origin"))).toEqual([
        "*",
        null,
      ]);
      expect([record.headers.get("cache-control"), await record.json()]).toEqual([
        "no-cache",
        { commit: "c".repeat(40) },
      ]);
    });

    test("pages are asked for again, and hashed files are kept and compressed", async () => {
      const home = await fetch(at("/home"));
      expect(home.headers.get("cache-control")).toBe("no-cache");
      expect(home.headers.get("content-encoding")).toBe("gzip");
      const script = await fetch(nginx?.origin + (/data-script="(.+?)"/.exec(await home.text())?.[1] ?? ""));
      expect(script.headers.get("cache-control")).toBe("max-age=31536000");
      expect(script.headers.get("content-encoding")).toBe("gzip");
      expect(script.headers.get("x-content-type-options")).toBe("nosniff");
    });
  });
}
