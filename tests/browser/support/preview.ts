import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { contentOnDisk, type Overrides, frozenContent } from "../../support/content.ts";
import { startPreview } from "../../support/serve.ts";
import { test as base } from "./test.ts";

async function previewOf(overrides: Overrides = {}) {
  const { root, content, remove } = contentOnDisk(frozenContent(overrides));
  const preview = await startPreview({ cwd: root });

  /** Changes a text in a file, and saves it as many editors do: as a copy that is then renamed. */
  function edit(path: string, from: string, to: string) {
    const [file, text] = [join(content, path), readFileSync(join(content, path), "utf8")];
    if (!text.includes(from)) throw new Error(`${path} does not hold ${from}`);
    writeFileSync(`${file}~`, text.replace(from, to));
    renameSync(`${file}~`, file);
  }
  return { url: preview.url, content, edit, stop: () => preview.stop().then(remove) };
}

/** Adds `preview`, which runs `labsite dev` on a copy of the frozen site. */
export const test = base.extend<{ preview: typeof previewOf }>({
  preview: async ({ page }, provide) => {
    const started: { stop(): Promise<void> }[] = [];
    await provide(async (overrides) => {
      const preview = await previewOf(overrides);
      started.push(preview);
      return preview;
    });
    await page.close();
    for (const preview of started) await preview.stop();
  },
});
