import { expect, test } from "vitest";
import { editedContent } from "./shipped/edited-content.ts";
import { build } from "./support/build.ts";

// The long set also validates this site's HTML, follows its links and opens it in a browser.
test("a site builds after every recipe that the guide gives for editing by hand", async () => {
  expect((await build(editedContent)).text("/pool-water.html")).toContain("<h1");
});
