import { readFileSync } from "node:fs";
import { Hono } from "hono";
import { fontFile } from "../build/engine.ts";
import { editorPaths } from "../model/api/editor.ts";
import { staffPaths } from "../model/api/staff.ts";
import { errorResponse, HttpError, toHttpError } from "../server/http/http-error.ts";
import { isForScript, ownOriginOnly, roleOnly, signedInOnly, staffHeaders } from "./http/guards.ts";
import type { Desk } from "./inbox/desk.ts";
import { inboxRoutes } from "./inbox/routes.ts";
import { Message, screenResponse, screensOf } from "./pages/screen.tsx";
import { peopleRoutes } from "./people/people-routes.tsx";
import { signInRoutes } from "./people/sign-in-routes.tsx";
import type { Proposals } from "./proposals/proposals.ts";
import { proposalRoutes } from "./proposals/routes.ts";
import type { StaffContext, StaffEnv, StaffServices } from "./services.ts";

function failureResponse(error: unknown, context: StaffContext): Response {
  if (isForScript(context)) return errorResponse(error);
  const { status, message } = toHttpError(error);
  return screenResponse(
    context,
    { title: status === 404 ? "Not found" : "That did not work", status, isNarrow: true },
    <>
      <Message>{message}</Message>
      {status === 401 && <p>Sign in again in a new tab. Then reload this one, to send it again.</p>}
      <a href="/" target={status === 401 ? "_blank" : undefined}>
        {status === 401 ? "Sign in" : "Go to the start"}
      </a>
    </>,
  );
}

/** Every staff route, in the order in which they are tried. Without a repository there is no editor. */
export function createStaffApp(services: StaffServices, desk: Desk, proposals?: Proposals): Hono<StaffEnv> {
  const { url, people, server } = services;
  const app = new Hono<StaffEnv>()
    .use(staffHeaders(url))
    .use((context, next) => {
      context.set("siteName", server.services()?.site.manifest.name ?? new URL(url).hostname);
      return next();
    })
    .use(ownOriginOnly(url))
    .get(staffPaths.font, ({ body }) =>
      body(readFileSync(fontFile()), 200, {
        "Content-Type": "font/woff2",
        "Cache-Control": "max-age=604800",
      }),
    )
    .route("/", signInRoutes(services))
    .use(signedInOnly(people))
    .get("/", ({ redirect, var: { person } }) => redirect(screensOf(person)[0]?.[0] ?? staffPaths.signIn))
    .route("/", peopleRoutes(services))
    .route("/", inboxRoutes(desk));
  if (proposals) app.route("/", proposalRoutes(services, proposals));
  else
    app.get(editorPaths.page, roleOnly("editor"), () => {
      throw new HttpError(
        404,
        "This server has no content to edit. Start it with --repository or --content.",
      );
    });
  return app
    .notFound((context) => failureResponse(new HttpError(404, "There is nothing at this address."), context))
    .onError(failureResponse);
}
