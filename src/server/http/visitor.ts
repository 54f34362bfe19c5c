import { BlockList, isIP, isIPv6 } from "node:net";
import type { HttpBindings } from "@hono/node-server";
import type { Context, HonoRequest } from "hono";
import { HttpError } from "./http-error.ts";

export type NodeEnv = { Bindings: HttpBindings };
export type RequestContext = Context<NodeEnv>;

const headerValues = (request: HonoRequest, header: string): string[] =>
  request
    .header(header)
    ?.split(",")
    .map((item) => item.trim()) ?? [];

const loopback = new BlockList();
loopback.addSubnet("127.0.0.0", 8);
loopback.addAddress("::1", "ipv6");

const withoutPort = (entry: string): string =>
  entry.replace(/^\[(.+)\](:\d+)?$/, "$1").replace(/^([\d.]+):\d+$/, "$1");

/**
 * Each proxy adds its caller at the end of X-Forwarded-For. What stands before those is the visitor's own claim.
 * Without a count of proxies, only a caller on this machine is taken for one.
 */
export function visitorAddress(
  { req, env }: Pick<RequestContext, "req" | "env">,
  proxyCount?: number,
): string {
  const { remoteAddress = "", localAddress } = env.incoming.socket;
  const isOnThisMachine = (address: string): boolean =>
    address === localAddress || loopback.check(address, isIPv6(address) ? "ipv6" : "ipv4");
  const callers = [remoteAddress, ...headerValues(req, "x-forwarded-for").map(withoutPort).toReversed()];
  const caller =
    proxyCount === undefined ? callers.find((each) => !isOnThisMachine(each)) : callers[proxyCount];
  return caller && isIP(caller) ? caller : remoteAddress;
}

/**
 * The address in the visitor's browser. A false X-Forwarded-Host or -Proto misleads only its sender, so both
 * are always believed. Without the latter the scheme is unknown, and guessing http would loop behind TLS.
 */
export function visitedUrl(request: HonoRequest, officialUrl: string | undefined): URL {
  const { host, pathname, search } = new URL(request.url);
  const scheme = headerValues(request, "x-forwarded-proto")[0] ?? officialUrl?.split(":")[0];
  const origin = `${scheme?.toLowerCase() === "https" ? "https" : "http"}://${headerValues(request, "x-forwarded-host")[0] || host}`;
  if (!URL.canParse(origin + pathname)) throw new HttpError(400, "X-Forwarded-Host is not a host.");
  return new URL(origin + pathname + search);
}

/** Guards against cross-site request forgery. A request with no Origin header is not a browser's, and passes. */
export function refuseForeignOrigin(request: HonoRequest, officialUrl: string | undefined): void {
  const origin = request.header("origin");
  if (origin === undefined || request.header("sec-fetch-site") === "same-origin") return;
  const ownHosts = [visitedUrl(request, officialUrl).host, officialUrl && new URL(officialUrl).host];
  if (URL.canParse(origin) && ownHosts.includes(new URL(origin).host)) return;
  throw new HttpError(403, "Posts from other sites are not accepted.");
}
