import { Hono } from "hono";
import { officialAddress } from "../model/site/official-address.ts";
import { formRoutes } from "./api/form-routes.ts";
import { inquiryRoutes } from "./api/inquiry-routes.ts";
import { Intake } from "./api/intake.ts";
import { newsRoutes } from "./api/news-routes.ts";
import { redirect } from "./http/redirect.ts";
import { apiResponse, errorResponse, HttpError } from "./http/http-error.ts";
import { addSecurityHeaders } from "./http/security-headers.ts";
import { type NodeEnv, visitedUrl } from "./http/visitor.ts";
import { officialUrl, type Services } from "./services.ts";
import { pageWithCarried } from "./site/carried.tsx";
import { siteResponse } from "./site/pages.ts";

type HealthSources = Partial<Services> & Pick<Services, "inbox">;

/** A mail outage, a lack of room for files or a failure to publish is reported but is no failure: inquiries are still stored. */
async function healthResponse({ site, inbox, courier, publisher }: HealthSources): Promise<Response> {
  const parts = {
    site: site?.isPresent ? "ok" : "missing",
    storage: await inbox.state(),
    mail: courier?.state ?? "off",
    setAside: (await inbox.countSetAside()) || undefined,
    commit: site?.manifest.commit,
    publishing: publisher && (publisher.failure ? "behind" : "ok"),
  };
  return apiResponse(parts.site === "ok" && parts.storage !== "failing" ? 200 : 503, parts);
}

function appWithHealth(sources: HealthSources): Hono<NodeEnv> {
  return new Hono<NodeEnv>()
    .use(async (context, next) => {
      await next();
      addSecurityHeaders(context.res.headers);
    })
    .get("/health", () => healthResponse(sources));
}

/** Answers until the site has been published for the first time. */
export const createWaitingApp = (sources: HealthSources): Hono<NodeEnv> =>
  appWithHealth(sources).all("*", ({ text }) =>
    text("This site has not been published yet.", 503, { "Retry-After": "60", "Cache-Control": "no-store" }),
  );

/** Every route, in the order in which they are tried. */
export function createApp(services: Services): Hono<NodeEnv> {
  const { site } = services;
  const app = appWithHealth(services);

  app.use(async (context, next) => {
    const official = officialUrl(services);
    if (!official) return next();
    const visited = visitedUrl(context.req, official);
    const target = officialAddress(visited, official);
    // A redirected post would arrive without its body.
    if (target && context.req.method !== "POST") return redirect(target, 301);
    await next();
    if (visited.protocol === "https:" && visited.origin === new URL(official).origin)
      context.res.headers.set("Strict-Transport-Security", "max-age=31536000");
  });

  app.route("/api/blog", newsRoutes(services));
  const intake = new Intake(services);
  app.route("/api/forms", formRoutes(services, intake));
  app.route("/api", inquiryRoutes(services, intake));
  app.all("/api/*", () => {
    throw new HttpError(404, "The API has no such route.");
  });

  app.get("*", ({ req }) =>
    site.withStableBuild(
      (manifest) => pageWithCarried(req, site, manifest) ?? siteResponse(req, site, manifest),
    ),
  );
  app.all("*", () => {
    throw new HttpError(405, "The site's files can only be read.", { Allow: "GET, HEAD" });
  });
  return app.onError(errorResponse);
}
