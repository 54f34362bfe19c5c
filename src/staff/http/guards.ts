import type { MiddlewareHandler } from "hono";
import { personHeader, staffPaths } from "../../model/api/staff.ts";
import { isLoopback } from "../../model/site/official-address.ts";
import { HttpError } from "../../server/http/http-error.ts";
import { addSecurityHeaders } from "../../server/http/security-headers.ts";
import type { People } from "../people/people.ts";
import { actsAs, type Role } from "../people/roles.ts";
import type { StaffContext, StaffEnv } from "../services.ts";

type Guard = MiddlewareHandler<StaffEnv>;

export const isForScript = ({ req }: StaffContext): boolean => /^\/(api|assets)\//.test(req.path);

export function setCookies(context: StaffContext, cookies: string[]): void {
  for (const cookie of cookies) context.header("Set-Cookie", cookie, { append: true });
}

export const staffHeaders =
  (url: string): Guard =>
  async (context, next) => {
    await next();
    const { headers } = context.res;
    addSecurityHeaders(headers);
    headers.set("Referrer-Policy", "same-origin");
    headers.set("Cross-Origin-Resource-Policy", "same-origin");
    headers.set("X-Robots-Tag", "noindex");
    if (!headers.has("Cache-Control")) headers.set("Cache-Control", "no-store");
    if (url.startsWith("https:")) headers.set("Strict-Transport-Security", "max-age=31536000");
  };

/**
 * The public site is on a neighbouring name or port, which a cookie's SameSite lets through. So another origin
 * may do one thing alone: link to a screen.
 */
export const ownOriginOnly =
  (url: string): Guard =>
  async (context, next) => {
    const { req } = context;
    const [origin, sender, kind] = ["origin", "sec-fetch-site", "sec-fetch-dest"].map((name) =>
      req.header(name),
    );
    const isRead = req.method === "GET" || req.method === "HEAD";
    const isLink = isRead && kind === "document" && !isForScript(context);
    const [asked, own] = [new URL(req.url), new URL(url)];
    // On one machine, 127.0.0.1 and localhost are two origins.
    if (isLink && asked.hostname !== own.hostname && asked.port === own.port && isLoopback(own.hostname))
      return context.redirect(url + asked.pathname + asked.search);
    const isOwn = origin ? origin === url : isRead && !sender?.endsWith("-site");
    if (!isOwn && !isLink)
      throw new HttpError(403, `Only the staff's own pages may ask this. They are at ${url}.`);
    return next();
  };

/** Every route that is added after this needs a session. */
export const signedInOnly =
  (people: People): Guard =>
  async (context, next) => {
    const { person, cookies } = await people.sessionOf(context.req.raw.headers);
    const isOther = (context.req.header(personHeader) ?? person?.email) !== person?.email;
    if (isOther || (!person && (isForScript(context) || context.req.method === "POST")))
      throw new HttpError(401, "You are no longer signed in, so that was not done.");
    if (!person) {
      const { pathname, search } = new URL(context.req.url);
      return context.redirect(`${staffPaths.signIn}?${new URLSearchParams({ next: pathname + search })}`);
    }
    context.set("person", person);
    await next();
    return setCookies(context, cookies);
  };

export const roleOnly =
  (role: Role): Guard =>
  async (context, next) => {
    if (!actsAs(context.var.person, role))
      throw new HttpError(403, `This needs the role “${role}”. The site's owner can give it to you.`);
    await next();
  };
