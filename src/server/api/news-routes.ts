import { Hono } from "hono";
import { paths } from "../../model/site/routes.ts";
import { readJsonObject, requiredText } from "../http/body.ts";
import { apiResponse, HttpError } from "../http/http-error.ts";
import { type NodeEnv, refuseForeignOrigin, type RequestContext } from "../http/visitor.ts";
import { officialUrl, type Services } from "../services.ts";
import { fileResponse } from "../site/file-response.ts";

export function newsRoutes(services: Services): Hono<NodeEnv> {
  const { site } = services;

  async function list({ req }: RequestContext): Promise<Response> {
    const fixedStatus = req.method === "POST" ? 200 : undefined;
    const response = await site.withStableBuild(() => fileResponse(req, site, paths.news, fixedStatus));
    return response ?? apiResponse(200, { blogs: [] });
  }

  return new Hono<NodeEnv>()
    .get("/retrievePublicBlogs", list)
    .post("/retrievePublicBlogs", async (context) => {
      refuseForeignOrigin(context.req, officialUrl(services));
      const companyCode = requiredText(await readJsonObject(context), "companyCode");
      if (companyCode !== site.manifest.companyCode) throw new HttpError(404, "No company has this code.");
      return list(context);
    })
    .get("/image/:reference", async ({ req }) => {
      const sitePath = paths.media + req.param("reference").normalize("NFC");
      const response = await site.withStableBuild(() => fileResponse(req, site, sitePath));
      if (!response) throw new HttpError(404, "No image has this reference.");
      return response;
    });
}
