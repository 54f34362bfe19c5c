import { liesWithin } from "../../build/real-path.ts";
import { assertUsableOutput } from "../../build/output/usable-output.ts";
import { parseCall, UsageError } from "../command.ts";
import { explainPublishingFailure } from "../../build/publish/failures.ts";
import { publishBranch, shortId } from "../publishing/publish-branch.ts";
import { remoteAt, repositoryAddress } from "../publishing/repository-option.ts";
import { readStamp } from "../publishing/stamp.ts";

export const help = `Usage: labsite publish --repository URL [--branch NAME] [--out DIR] [--data DIR]

Fetches a branch, checks and builds its folder "content", and swaps the result in. Any failure leaves the last
good site up. It builds only if the branch, the day, the settings or the engine have changed.

  --repository URL  Anything that git takes, a path included (default: REPOSITORY_URL)
  --branch NAME     The branch to publish (default: the repository's own default)
  --out DIR         Where the site is served from. It becomes a link to the live build (default: dist)
  --data DIR        Where the fetched commits and converted pictures are kept (default: data)

Settings: REPOSITORY_TOKEN, the password for an https address, and those of labsite build.

Exit status: 0 if the branch is live, 1 if not, 2 for a wrong call.`;

export async function run(args: string[]): Promise<number> {
  const { repository, branch, out, data } = parseCall(args, {
    repository: { type: "string" },
    branch: { type: "string" },
    out: { type: "string", default: "dist" },
    data: { type: "string", default: "data" },
  }).values;
  const address = repositoryAddress(repository, "publish");
  if (!address) throw new UsageError("Name the repository with --repository.");
  if (liesWithin(data, out)) throw new UsageError("--data must lie outside --out, or it would be public.");
  assertUsableOutput(out);
  const remote = remoteAt(address);
  try {
    await publishBranch({ remote, branch, out, data });
    return 0;
  } catch (error) {
    const { commit } = readStamp(out);
    const outcome = commit
      ? `Visitors still get the site as of ${shortId(commit)}.`
      : "Nothing was published.";
    console.error(`${explainPublishingFailure(error)}\n\n${outcome}`);
    return 1;
  }
}
