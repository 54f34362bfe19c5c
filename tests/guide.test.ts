import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { editedContent } from "./shipped/edited-content.ts";
import { build } from "./support/build.ts";
import { projectRoot } from "./support/content.ts";

// The long set also validates this site's HTML, follows its links and opens it in a browser.
test("a site builds with every example that the manual gives for editing by hand", async () => {
  expect((await build(editedContent)).text("/pool-water.html")).toContain("<h1");
});

const proseOf = (file: string) => readFileSync(file, "utf8").replace(/(```+)[^]*?\1/g, "");

const anchorsIn = (file: string) =>
  [...proseOf(file).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test("every link of the manual leads to a file, and to a heading that it has", () => {
  const pages = readdirSync(join(projectRoot, "docs")).filter((name) => name.endsWith(".md"));
  const links = ["README.md", "CHANGELOG.md", ...pages.map((name) => `docs/${name}`)].flatMap((page) =>
    [...proseOf(join(projectRoot, page)).matchAll(/\]\((?!\w+:|\/)([^)#]*)#?([^)]*)\)/g)].map(
      ([, path, anchor]) => ({
        page,
        file: join(projectRoot, path ? join(dirname(page), path) : page),
        anchor,
      }),
    ),
  );
  expect(links.length).toBeGreaterThan(50);
  expect(
    links.filter(({ file, anchor }) => !existsSync(file) || (anchor && !anchorsIn(file).includes(anchor))),
  ).toEqual([]);
});
