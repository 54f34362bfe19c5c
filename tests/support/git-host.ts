// A real bare repository, by its path and through Git's own HTTP program on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { type Files, writeFiles } from "./content.ts";
import { gitIn } from "./git.ts";

export const inContent = (files: Files): Files =>
  Object.fromEntries(Object.entries(files).map(([path, data]) => [`content/${path}`, data]));

/** A repository with a developer's clone of it. */
export function repositoryIn(root: string, name = "site.git") {
  const [path, clone] = [join(root, name), join(root, `${name}-clone`)];
  mkdirSync(clone, { recursive: true });
  gitIn(root)("init", "--bare", "--initial-branch", "main", path);
  const developer = gitIn(clone);
  developer("init", "--initial-branch", "main");
  developer("remote", "add", "origin", path);

  /** Commits on top of what the clone has, forces that onto a branch, and gives its id. `null` deletes a file. */
  function push(
    files: Record<string, string | Uint8Array | null>,
    branch = "main",
    message = "Edit",
  ): string {
    for (const [file, data] of Object.entries(files)) {
      if (data === null) rmSync(join(clone, file), { recursive: true });
      else writeFiles(clone, { [file]: data });
    }
    developer("add", "--all");
    developer("commit", "--allow-empty", "-m", message);
    developer("push", "--force", "origin", `HEAD:refs/heads/${branch}`);
    return developer("rev-parse", "HEAD");
  }
  return { path, clone, developer, git: gitIn(path), push };
}

/** Serves the repositories of a folder to those who give a password. */
export async function startGitHost(root: string, password: string) {
  const host = { isDown: false, onRequest: (): unknown => undefined };
  const server = createServer(async (request, response) => {
    const { method, headers } = request;
    host.onRequest();
    if (host.isDown) return void response.destroy();
    const [user, given] = atob(headers.authorization?.slice("Basic ".length) ?? "").split(/:(.*)/);
    if (given !== password)
      return void response
        .writeHead(401, { "WWW-Authenticate": "Basic", "Content-Type": "text/plain" })
        .end(`${given} is not the password`);
    const { pathname, search } = new URL(request.url, "http://localhost");
    const backend = spawn("git", ["http-backend"], {
      stdio: ["pipe", "pipe", "ignore"],
      env: {
        PATH: process.env.PATH,
        GIT_PROJECT_ROOT: root,
        GIT_HTTP_EXPORT_ALL: "1",
        GIT_PROTOCOL: headers["git-protocol"],
        REMOTE_USER: user,
        REQUEST_METHOD: method,
        PATH_INFO: pathname,
        QUERY_STRING: search.slice(1),
        CONTENT_TYPE: headers["content-type"],
        HTTP_CONTENT_ENCODING: headers["content-encoding"],
      },
    });
    request.pipe(backend.stdin).on("error", () => undefined);
    const answer = await buffer(backend.stdout);
    const end = answer.indexOf("\r\n\r\n");
    const lines = answer.toString("utf8", 0, end).split("\r\n");
    const { Status = "200", ...fields } = Object.fromEntries(lines.map((line) => line.split(": ")));
    response.writeHead(parseInt(Status), fields).end(answer.subarray(end + 4));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  function stop() {
    server.close();
    server.closeAllConnections();
  }
  return Object.assign(host, { address: `127.0.0.1:${server.address().port}`, stop });
}
