import { expect, test } from "vitest";
import { routesIn, withPageDeleted, withPageRenamed } from "../../src/core/edit/pages.ts";
import { frozenContent } from "../support/content.ts";
import { bytesOf, definitions, loadBytes } from "../support/editing.ts";
import { withMadeUpLanguage } from "../support/made-up-language.ts";
import { runs } from "../support/runs.ts";

const saved = bytesOf(await withMadeUpLanguage(frozenContent()));
const context = { saved, definitions };

test.each([...new Set(["/surface", ...routesIn(saved)])].slice(0, runs(1, Infinity)))(
  "renaming or deleting %s leaves no error, and every translation in order",
  async (route) => {
    const successor = route === "/home" ? "/about_us" : "/home";
    for (const files of [
      withPageRenamed(saved, route, "/a/new-name", context),
      withPageDeleted(saved, route, successor, context),
    ]) {
      const { problems } = await loadBytes(files);
      expect(
        problems.filter(({ severity, topic }) => severity === "error" || topic === "untranslated"),
      ).toEqual([]);
    }
  },
);
