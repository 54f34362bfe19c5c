import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";

/** Serves the repositories of a folder through Git's own HTTP program, to those who give a password. */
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
