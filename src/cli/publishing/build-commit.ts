import { existsSync, lstatSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { folderSource } from "../../build/folder-source.ts";
import { checkOut } from "../../build/git/mirror.ts";
import { addressesIn } from "../../build/output/built-files.ts";
import { updateFolder } from "../../build/output/update-folder.ts";
import type { LiveFolder } from "../../build/publish/live-folder.ts";
import { problemsText } from "../../core/problems/problem-text.ts";
import type { LoadedSite } from "../../core/site/loaded-site.ts";
import { dayMs, dayOf, startOfDay } from "../../model/time/calendar.ts";
import { bytesBesideReserve } from "../../server/inquiries/upload-space.ts";
import { prepareBuild } from "../build-site.ts";
import { setupFor } from "../site-setup.ts";
import { fullDisk, NotPublished } from "../../build/publish/failures.ts";
import { presentTools, type Stamp, stampAddress } from "./stamp.ts";

export interface Workshop {
  /** Holds the mirror, the checkout and the converted pictures. */
  folder: string;
  mirror: string;
  live: LiveFolder;
}

const mostMistakesShown = 10;

function stampOf(commit: string, { shared: { calendar, day } }: LoadedSite): Stamp {
  const nextDay = dayOf(new Date(Date.parse(day) + dayMs));
  const [from, until] = process.env.BUILD_DATE
    ? [0, Number.MAX_SAFE_INTEGER]
    : [startOfDay(calendar, day), startOfDay(calendar, nextDay)];
  return { commit, tools: presentTools(), from, until };
}

/** A build must not take the last room from inquiries. The live site shows about how much it needs. */
function assertRoom({ folder, live }: Workshop): void {
  const needed = addressesIn(live.path).reduce(
    (sum, address) => sum + statSync(join(live.path, address)).size,
    0,
  );
  if (bytesBesideReserve(folder) < needed) throw new NotPublished(fullDisk);
}

/** Checks a commit, builds it and swaps it in. If its content has mistakes, they are returned and nothing changes. */
export async function buildAndSwap(commit: string, workshop: Workshop): Promise<string | undefined> {
  const { folder, mirror, live } = workshop;
  const checkout = join(folder, "checkout");
  const content = join(checkout, "content");
  const deleteCheckout = (): void => rmSync(checkout, { recursive: true, force: true });
  deleteCheckout();
  assertRoom(workshop);
  try {
    await checkOut(mirror, commit, checkout);
    // A link could lead to any folder of this machine.
    if (!existsSync(content) || !lstatSync(content).isDirectory())
      return 'It has no folder called "content".';
    const LABSITE_CACHE = process.env.LABSITE_CACHE || join(folder, "pictures");
    const settings = { ...process.env, LABSITE_CACHE, BUILD_COMMIT: commit };
    const { problems, ready } = await prepareBuild(
      { ...folderSource(content), label: "content" },
      { content, out: live.path },
      { ...(await setupFor(content)), settings, isBuiltDaily: true },
    );
    if (!ready)
      return problemsText(
        problems.filter(({ severity }) => severity === "error").slice(0, mostMistakesShown),
      );
    await live.replace((next) =>
      updateFolder(next, async (output) => {
        await ready.write(output);
        output.writePlain(stampAddress, JSON.stringify(stampOf(commit, ready.site)));
      }),
    );
    return undefined;
  } finally {
    deleteCheckout();
  }
}
