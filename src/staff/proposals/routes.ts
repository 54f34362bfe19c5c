// The editor, and all that it asks of the server.
import { setTimeout as sleep } from "node:timers/promises";
import { Hono } from "hono";
import { compress } from "hono/compress";
import { getMimeType } from "hono/utils/mime";
import { limits } from "../../core/limits.ts";
import { editorPaths } from "../../model/api/editor.ts";
import { longestRemark } from "../../model/api/proposals.ts";
import { batchBytes, type Proposed, type SignedIn, staffPaths } from "../../model/api/staff.ts";
import { listAt } from "../../model/content/json.ts";
import { readBody, readJsonObject, requiredText } from "../../server/http/body.ts";
import { HttpError } from "../../server/http/http-error.ts";
import { editorPolicy } from "../../server/http/security-headers.ts";
import { roleOnly } from "../http/guards.ts";
import { screensOf } from "../pages/screen.tsx";
import { actsAs } from "../people/roles.ts";
import { isObjectId, listContent, readBlobs, sizesOfBlobs, writeBlob } from "../repository/objects.ts";
import { publicAddress, type StaffContext, type StaffEnv, type StaffServices } from "../services.ts";
import { Decisions } from "./decisions.ts";
import { Letters } from "./letters.ts";
import type { Proposals } from "./proposals.ts";
import { readNewProposal, takeProposal } from "./proposing.ts";

const largestProposalBytes = 4_000_000;

/** The author does not wait longer than this to hear whether a publisher has been told. */
const mailPatienceMs = 5000;

function objectIdIn(value: unknown): string {
  if (!isObjectId(value)) throw new HttpError(400, "That is not an id of Git's.");
  return value;
}

export function proposalRoutes(services: StaffServices, proposals: Proposals): Hono<StaffEnv> {
  const { mirror, tools } = proposals;
  const letters = new Letters(services);
  const decisions = new Decisions(services, proposals, letters);
  const [editor, publisher] = [roleOnly("editor"), roleOnly("publisher")];
  const nameIn = ({ req }: StaffContext): string => req.query("name") ?? "";
  const headers = { "Content-Security-Policy": editorPolicy };

  return new Hono<StaffEnv>()
    .on("GET", [editorPaths.page, `${editorPaths.page}/`], editor, compress(), async ({ html }) =>
      html((await tools.editorFor(await mirror.fetch())).page, 200, headers),
    )
    .get(`${editorPaths.files}*`, editor, compress(), async ({ req }) => {
      const main = (await mirror.headOf(mirror.mainBranch)) ?? (await mirror.fetch());
      const file = (await tools.editorFor(main)).files.get(req.path);
      if (!file) throw new HttpError(404, "The editor has been updated. Reload the page.");
      const about = {
        "Content-Type": getMimeType(req.path) ?? "",
        "Cache-Control": "private, max-age=31536000, immutable",
      };
      return new Response(typeof file === "string" ? file : new Uint8Array(file), {
        headers: { ...headers, ...about },
      });
    })
    .get(staffPaths.me, editor, ({ var: { person }, json }) =>
      json<SignedIn>({
        email: person.email,
        name: person.name,
        mayPublish: actsAs(person, "publisher"),
        needsSecondPerson: services.people.needsSecondPerson,
        screens: screensOf(person),
        siteUrl: publicAddress(services),
      }),
    )
    .get(staffPaths.work, editor, async ({ req, json }) => json(await proposals.workOn(req.query("branch"))))
    .get(staffPaths.listing, editor, compress(), async ({ req, json }) =>
      json(await listContent(mirror, objectIdIn(req.query("of")))),
    )
    .post(staffPaths.contents, editor, async (context) => {
      const ids = listAt(await readJsonObject(context), "ids").map(objectIdIn);
      const bytes = (await sizesOfBlobs(mirror, ids)).reduce((sum, size) => sum + size, 0);
      if (bytes > (ids.length > 1 ? batchBytes : limits.mediaFileBytes))
        throw new HttpError(413, "A file is too large to be opened.");
      return context.body(Buffer.concat(await readBlobs(mirror, ids)), 200, {
        "Content-Type": "application/octet-stream",
      });
    })
    .post(staffPaths.upload, editor, async (context) =>
      context.json(await writeBlob(mirror, await readBody(context, limits.mediaFileBytes))),
    )
    .get(staffPaths.proposals, editor, async ({ json }) => json(await proposals.list()))
    .post(staffPaths.proposals, editor, async (context) => {
      const [sent, { person }] = [
        readNewProposal(await readJsonObject(context, largestProposalBytes)),
        context.var,
      ];
      const { isNew, ...taken } = await takeProposal(proposals, sent, person);
      const needsNobody =
        sent.isOwnToPublish && actsAs(person, "publisher") && !services.people.needsSecondPerson;
      const announcing = isNew && !needsNobody && letters.announce(taken.proposal, person);
      return context.json<Proposed>({
        ...taken,
        isAnnounced: await Promise.race([announcing, sleep(mailPatienceMs, false, { ref: false })]),
      });
    })
    .get(staffPaths.review, editor, async (context) =>
      context.json(await proposals.review(nameIn(context), context.var.person)),
    )
    .get(staffPaths.progress, editor, async (context) =>
      context.json(await proposals.progressOf(nameIn(context))),
    )
    .get(staffPaths.history, editor, async ({ req, json }) =>
      json(await proposals.historyOf(req.queries("file") ?? [])),
    )
    .post(staffPaths.publish, publisher, async (context) => {
      const body = await readJsonObject(context);
      return context.json(
        await decisions.publish(requiredText(body, "name"), requiredText(body, "shown"), context.var.person),
      );
    })
    .post(staffPaths.sendBack, publisher, async (context) => {
      const body = await readJsonObject(context);
      const remark = requiredText(body, "remark", longestRemark);
      await decisions.sendBack(requiredText(body, "name"), objectIdIn(body.head), remark, context.var.person);
      return context.json({});
    })
    .post(staffPaths.withdraw, editor, async (context) => {
      await decisions.withdraw(requiredText(await readJsonObject(context), "name"), context.var.person);
      return context.json({});
    });
}
