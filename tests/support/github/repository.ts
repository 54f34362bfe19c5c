// A real bare repository, with the calls of GitHub's API that the editor and the server make.
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type Files, writeFiles } from "../content.ts";
import { gitIn } from "../git.ts";

export class Refused extends Error {
  status: number;
  headers: Record<string, string>;

  constructor(status: number, message: string, headers = {}) {
    super(message);
    Object.assign(this, { status, headers });
  }
}

export const repositoryName = "our-firm/website";

export function bareRepository(root: string, files: Files) {
  const [folder, clone] = [join(root, "site.git"), join(root, "clone")];
  mkdirSync(folder, { recursive: true });
  const git = gitIn(folder, { GIT_INDEX_FILE: join(root, "index") });
  git("init", "--bare", "--initial-branch", "main");
  gitIn(root)("clone", folder, clone);
  const colleague = gitIn(clone);
  const [pulls, comments] = [[], []];
  const runs = new Map<string, object>();
  /** Its name can change, and its id cannot. */
  const identity = { id: 4711, full_name: repositoryName };

  /** A commit by somebody else. `null` deletes a file. */
  function push(changes: Record<string, string | Uint8Array | null>, branch = "main") {
    colleague("fetch");
    const start = [branch, "main"].find((name) => git("branch", "--list", name));
    if (start) colleague("checkout", "--force", "-B", "work", `origin/${start}`);
    for (const [path, data] of Object.entries(changes)) {
      if (data === null) rmSync(join(clone, path));
      else writeFiles(clone, { [path]: data });
    }
    colleague("add", "--all");
    colleague("commit", "-m", "By a colleague");
    colleague("push", "origin", `HEAD:refs/heads/${branch}`);
  }

  /** Gives the commit that the merge has made. */
  function merge(number: number, way: "--no-ff" | "--squash" = "--no-ff", message = "Merge") {
    const pull = pulls[number - 1];
    const merged = shown(pull);
    colleague("fetch");
    colleague("checkout", "--force", "-B", "work", "origin/main");
    colleague("merge", way, "--no-commit", `origin/${pull.head}`);
    colleague("commit", "--allow-empty", "-m", message);
    colleague("push", "origin", "HEAD:main");
    const commit = git("rev-parse", "main");
    Object.assign(pull, {
      state: "closed",
      merged: { ...merged, state: "closed", merged_at: "2027-01-01T00:00:00Z", merge_commit_sha: commit },
    });
    return commit;
  }

  const end = (ref: string) => ({ ref, sha: git("rev-parse", ref), repo: identity });
  const shown = ({ merged, head, base, ...pull }) =>
    merged ?? { ...pull, merged_at: null, user: { login: "anna" }, head: end(head), base: end(base) };
  const listed = (sha: string) =>
    git("ls-tree", "-r", "-t", "-z", sha)
      .split("\0")
      .filter(Boolean)
      .map((line) => ({ .../(?<mode>\d+) (?<type>\w+) (?<sha>\w+)\t(?<path>.+)/s.exec(line)?.groups }));
  const objects = new Map<string, Buffer>();
  /** An editor asks for every file in turn, so one run of Git reads them all. */
  function bytesOf(sha: string) {
    const all = objects.has(sha) ? Buffer.of() : git.raw(["cat-file", "--batch", "--batch-all-objects"]);
    for (let at = 0; at < all.length;) {
      const start = all.indexOf("\n", at) + 1;
      const [id, , size] = all.toString("latin1", at, start).split(" ");
      objects.set(id, all.subarray(start, start + Number(size)));
      at = start + Number(size) + 1;
    }
    return objects.get(sha);
  }
  const stored = (data: string | Uint8Array) =>
    git.raw(["hash-object", "-w", "--stdin"], data).toString().trim();
  const refOf = (ref: string) => ({ ref, object: { type: "commit", sha: git("rev-parse", ref) } });
  function knownCommit(name: string) {
    if (git.raw(["cat-file", "--batch-check"], name).includes("missing")) throw new Refused(404, "Not Found");
    return name;
  }
  function pullAt(number: string) {
    if (!pulls[Number(number) - 1]) throw new Refused(404, "Not Found");
    return pulls[Number(number) - 1];
  }

  const calls = {
    "get ": () => ({ ...identity, default_branch: "main", permissions: { push: true } }),
    "get /git/matching-refs/{ref}": ({ part }) =>
      git("for-each-ref", "--format=%(refname)")
        .split("\n")
        .filter((ref) => ref.startsWith(`refs/${part}`))
        .map(refOf),
    "get /git/commits/{commit_sha}": ({ part }) => ({
      sha: part,
      tree: { sha: git("rev-parse", `${part}^{tree}`) },
    }),
    "get /git/trees/{tree_sha}": ({ part }) => ({ sha: part, tree: listed(part), truncated: false }),
    "get /git/blobs/{file_sha}": ({ part }) => ({
      sha: part,
      encoding: "base64",
      content: bytesOf(part)
        .toString("base64")
        .replace(/.{1,60}/g, "$&\n"),
    }),
    "get /compare/{basehead}": ({ part }) => ({
      merge_base_commit: { sha: git("merge-base", ...part.split("...").map(knownCommit)) },
      files: git("diff", "--name-only", part)
        .split("\n")
        .filter(Boolean)
        .slice(0, 300)
        .map((filename) => ({ filename })),
    }),
    "post /git/blobs": ({ body }) => {
      const bytes = Buffer.from(body.content, body.encoding);
      if (bytes.length >= 40 * 2 ** 20) throw new Refused(422, "Sorry, your input was too large to process.");
      return { sha: stored(bytes) };
    },
    "post /git/trees": ({ body }) => {
      git("read-tree", body.base_tree);
      const lines = body.tree.map(({ path, mode, sha, content }) =>
        sha === null ? `0 ${"0".repeat(40)}\t${path}\0` : `${mode} ${sha ?? stored(content)}\t${path}\0`,
      );
      git.raw(["update-index", "-z", "--index-info"], lines.join(""));
      return { sha: git("write-tree"), truncated: false };
    },
    "post /git/commits": ({ body }) => ({
      sha: git(
        "commit-tree",
        body.tree,
        ...body.parents.flatMap((parent) => ["-p", parent]),
        "-m",
        body.message,
      ),
    }),
    "post /git/refs": ({ body }) => {
      if (git("for-each-ref", body.ref)) throw new Refused(422, "Reference already exists");
      git("update-ref", body.ref, body.sha);
      return refOf(body.ref);
    },
    "patch /git/refs/{ref}": ({ part, body }) => {
      if (!body.force && git("merge-base", `refs/${part}`, body.sha) !== git("rev-parse", `refs/${part}`))
        throw new Refused(422, "Update is not a fast forward");
      git("update-ref", `refs/${part}`, body.sha);
      return refOf(`refs/${part}`);
    },
    "get /pulls": ({ query }) =>
      pulls
        .filter(({ state }) => [state, "all"].includes(query.get("state") ?? "open"))
        .filter(({ head }) =>
          [`${identity.full_name.split("/")[0]}:${head}`, null].includes(query.get("head")),
        )
        .toReversed()
        .map(shown),
    "get /pulls/{pull_number}": ({ part }) => shown(pullAt(part)),
    // Unlike GitHub, it would take a second one for a branch, so that the editor alone has to prevent that.
    "post /pulls": ({ body }) =>
      shown(pulls[pulls.push({ ...body, number: pulls.length + 1, state: "open" }) - 1]),
    "patch /pulls/{pull_number}": ({ part, body }) => shown(Object.assign(pullAt(part), body)),
    "put /pulls/{pull_number}/merge": ({ part, body }) => {
      if (shown(pullAt(part)).head.sha !== body.sha) throw new Refused(409, "Head branch was modified.");
      const way = body.merge_method === "squash" ? "--squash" : "--no-ff";
      const sha = merge(Number(part), way, `${body.commit_title}\n\n${body.commit_message}`);
      return { sha, merged: true, message: "Pull Request successfully merged" };
    },
    "post /issues/{issue_number}/comments": ({ body }) => comments[comments.push(body) - 1],
    "get /actions/runs": ({ query }) => ({ workflow_runs: [runs.get(query.get("head_sha")) ?? []].flat() }),
  };

  push(files);
  return { git, identity, calls, pulls, comments, runs, push, merge };
}
