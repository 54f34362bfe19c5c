import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import type { Files } from "../content.ts";
import { operation } from "./description.ts";
import { minuteLimitMessage, minuteLimits } from "./minute-limits.ts";
import { bareRepository, Refused, repositoryName } from "./repository.ts";

/** A browser may read only some headers. X-Accepted-GitHub-Permissions is not among them. */
const anyOrigin = {
  "Access-Control-Allow-Origin": "*",
  "Access-Control-Expose-Headers":
    "Location, Retry-After, X-RateLimit-Remaining, X-RateLimit-Reset, X-OAuth-Scopes",
};

/** GitHub's API on loopback. What does not fit GitHub's description of it ends up in `faults`. */
export async function startGitHub(root: string, files: Files) {
  const repository = bareRepository(root, files);
  const isWithinLimits = minuteLimits();
  const state = {
    token: "github_pat_first",
    /** Until an organisation approves a token, it can only read, and only a public repository. */
    isApproved: true,
    isPublic: false,
    /** Each call that came in, as in "post /pulls". */
    log: [],
    faults: [],
    /** For a call's name: what to refuse it with once, or "lost" to do it and then hang up. */
    mishaps: new Map<string, Refused | "lost">(),
  };

  function answer(
    method: string,
    { pathname, search, searchParams: query }: URL,
    authorization: string,
    sent: string,
  ) {
    const [, home = "", rest = ""] = /^(\/repos\/[^/]+\/[^/]+|\/repositories\/\d+)(.*)/.exec(pathname) ?? [];
    const { id, full_name: presentName } = repository.identity;
    if (home === `/repos/${repositoryName}` && presentName !== repositoryName) {
      const headers = { Location: `/repositories/${id}${rest}${search}` };
      return { status: method === "get" ? 301 : 307, headers, value: { message: "Moved Permanently" } };
    }
    if (![`/repos/${presentName}`, `/repositories/${id}`].includes(home))
      throw new Error(`There is no ${home}`);
    const path = decodeURIComponent(rest);
    const matchOf = (name: string) =>
      new RegExp(`^${name.replace(/\{\w+\}/, "(.+)")}$`).exec(`${method} ${path}`);
    const name = Object.keys(repository.calls).find(matchOf);
    if (!name) throw new Error(`The stand-in has no ${method} ${pathname}`);
    const [call, body, mishap] = [
      operation(method, name.split(" ")[1]),
      sent && JSON.parse(sent),
      state.mishaps.get(name),
    ];
    state.log.push(name);
    state.mishaps.delete(name);
    call.checkRequest(query, body);
    try {
      if (authorization !== `Bearer ${state.token}`) throw new Refused(401, "Bad credentials");
      if (!state.isApproved && !state.isPublic) throw new Refused(404, "Not Found");
      if (!state.isApproved && method !== "get")
        throw new Refused(403, "Resource not accessible by personal access token");
      if (!isWithinLimits(name)) throw new Refused(403, minuteLimitMessage, { "Retry-After": "60" });
      if (mishap instanceof Refused) throw mishap;
      const status = method === "post" ? 201 : 200;
      const value = call.answer(status, repository.calls[name]({ part: matchOf(name)?.[1], query, body }));
      return mishap ? undefined : { status, value, headers: {} };
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      return { status: error.status, headers: error.headers, value: call.refusal(error.message) };
    }
  }

  const server = createServer(async (request, response) => {
    const { method = "", url = "", headers } = request;
    const sent = await text(request);
    try {
      const given = answer(
        method.toLowerCase(),
        new URL(url, "http://localhost"),
        headers.authorization ?? "",
        sent,
      );
      if (!given) return void response.destroy();
      response.writeHead(given.status, {
        "Content-Type": "application/json",
        ...anyOrigin,
        ...given.headers,
      });
      response.end(JSON.stringify(given.value));
    } catch (error) {
      state.faults.push(String(error));
      response.writeHead(500, anyOrigin).end("{}");
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  function stop() {
    server.close();
    server.closeAllConnections();
  }
  return Object.assign(state, repository, { url: `http://127.0.0.1:${server.address().port}`, stop });
}
