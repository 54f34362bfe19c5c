import { Hono } from "hono";
import { staffPaths } from "../../model/api/staff.ts";
import { dayOf } from "../../model/time/calendar.ts";
import { HttpError } from "../../server/http/http-error.ts";
import { ignoreMissing, moveInquiry, storedIds } from "../../server/inquiries/archive.ts";
import { safeFileName } from "../../server/inquiries/save-files.ts";
import { roleOnly } from "../http/guards.ts";
import { serverTasks } from "../launch.ts";
import type { StaffEnv } from "../services.ts";
import type { Desk } from "./desk.ts";
import { actOnPerson, erasureScreen } from "./erasure-screen.tsx";
import { inquiriesAsCsv, streamOf } from "./exports.ts";
import { downloadResponse, inboxPaths } from "./frame.tsx";
import { actOnInquiry, inquiryScreen } from "./inquiry-screen.tsx";
import { sheetResponse } from "./lab/sheet-page.tsx";
import { listScreen, summaryScreen } from "./list-screens.tsx";
import { filterOf } from "./query.ts";
import { recordIn } from "./reading.ts";
import { saveSettings, settingsScreen } from "./settings-screen.tsx";

export function inboxRoutes(desk: Desk): Hono<StaffEnv> {
  const [reader, owner] = [roleOnly("desk"), roleOnly("owner")];
  const one = `${staffPaths.inbox}/:id` as const;
  return new Hono<StaffEnv>()
    .get(staffPaths.launch, roleOnly("editor"), async ({ json }) => json(await serverTasks(desk)))
    .get(inboxPaths.list, reader, (context) => listScreen(context, desk))
    .get(inboxPaths.summary, reader, (context) => summaryScreen(context, desk))
    .get(inboxPaths.export, reader, async (context) => {
      await desk.index.sync();
      const ids = desk.index.ids(filterOf(context, desk));
      return downloadResponse(`inquiries-${dayOf(new Date())}.csv`, streamOf(inquiriesAsCsv(desk, ids)));
    })
    .post(inboxPaths.sendAgain, reader, async ({ redirect }) => {
      const { data, server } = desk.services;
      for (const id of await storedIds(data, "set-aside"))
        await moveInquiry(data, id, "set-aside", "pending").catch(ignoreMissing);
      server.services()?.courier?.hurry();
      return redirect(`${inboxPaths.list}?sent=again`, 303);
    })
    .get(inboxPaths.erasure, owner, (context) => erasureScreen(context, desk))
    .post(inboxPaths.erasure, owner, (context) => actOnPerson(context, desk))
    .get(inboxPaths.settings, owner, (context) => settingsScreen(context, desk))
    .post(inboxPaths.settings, owner, (context) => saveSettings(context, desk))
    .get(one, reader, (context) => inquiryScreen(context, desk, context.req.param("id")))
    .post(one, reader, (context) => actOnInquiry(context, desk, context.req.param("id")))
    .get(`${one}/sheet`, reader, async ({ req, var: { person } }) => {
      const opened = await desk.open(req.param("id"), person);
      return sheetResponse(recordIn(opened, desk.manifest), opened.inquiry.reference, desk.manifest);
    })
    .get(`${one}/files/:number`, reader, async ({ req, var: { person } }) => {
      const file = (await desk.open(req.param("id"), person)).files[Number(req.param("number")) - 1];
      if (!file) throw new HttpError(404, "This inquiry has no such file.");
      return downloadResponse(safeFileName(file.name), new Uint8Array(file.read()));
    });
}
