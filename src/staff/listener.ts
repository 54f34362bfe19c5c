import { getRequestListener } from "@hono/node-server";
import type { Remote } from "../build/git/remote.ts";
import { type Listener, listen } from "../server/http/listen.ts";
import { failureCodes, log } from "../server/log.ts";
import type { RunningServer } from "../server/server.ts";
import type { ServerSettings } from "../server/settings.ts";
import { createStaffApp } from "./app.tsx";
import { openDatabase, staffFolderIn } from "./database.ts";
import { Desk } from "./inbox/desk.ts";
import { codeMinutes } from "./people/auth.ts";
import { People } from "./people/people.ts";
import { Branches } from "./proposals/branches.ts";
import { GitHubApi } from "./proposals/github-api.ts";
import { reviewAddress } from "./proposals/letters.ts";
import { Proposals } from "./proposals/proposals.ts";
import { PullRequests } from "./proposals/pull-requests.ts";
import { type ContentPrograms, ContentTools } from "./repository/content-tools.ts";
import { Mirror } from "./repository/mirror.ts";
import { publicAddress, type StaffServices } from "./services.ts";

export interface EditedContent {
  remote: Remote;
  branch?: string;
  programs: ContentPrograms;
}

export interface StaffSetup {
  port: number;
  data: string;
  settings: ServerSettings;
  server: RunningServer;
  content?: EditedContent;
}

async function openProposals(
  services: StaffServices,
  { remote, branch, programs }: EditedContent,
): Promise<Proposals> {
  const mirror = await Mirror.open(services.data, remote, branch);
  const api = GitHubApi.of(remote, services.settings.repositoryApi);
  const forge = api
    ? new PullRequests(mirror, api, (name) => reviewAddress(services.url, name))
    : new Branches(mirror);
  return new Proposals(services, mirror, forge, new ContentTools(mirror, programs));
}

async function openApp(
  url: string,
  { data, settings, server, content }: StaffSetup,
): Promise<ReturnType<typeof createStaffApp>> {
  async function mailCode(email: string, code: string): Promise<void> {
    const text = `${code}\n\nType this code at ${url} within ${codeMinutes} minutes. If you did not ask for it, you need do nothing. Never pass it on.\n`;
    if (settings.smtpUrl)
      await server
        .sendMail({ to: [email], subject: `Your code to sign in: ${code}`, text })
        .catch((error: unknown) => log(`A code could not be mailed: ${failureCodes(error)}`));
  }
  const database = openDatabase(data, "staff.db");
  const services = {
    url,
    data,
    settings,
    server,
    database,
    people: await People.open(database, { url, mailCode }),
  };
  const [desk, proposals] = [new Desk(services), content && (await openProposals(services, content))];
  desk.keepTidy();
  return createStaffApp(services, desk, proposals);
}

const unavailable = (): Response =>
  new Response(
    "The staff's data cannot be opened. The site and its forms still work. The server's log says why.",
    { status: 503 },
  );

export async function startStaffListener(setup: StaffSetup): Promise<Listener & { url: string }> {
  const { host, staffUrl } = setup.settings;
  if (new URL(publicAddress(setup)).origin === staffUrl)
    throw new Error(
      "STAFF_URL must differ from the site's address, or a script on the site could act as the staff.",
    );
  let opening: ReturnType<typeof openApp> | undefined;
  // A damaged database or a full disk must not stop inquiries, so the server runs on, and each request tries again.
  const open = (): Promise<Awaited<typeof opening> | void> =>
    (opening ??= openApp(url, setup)).catch((error: unknown) => {
      opening = undefined;
      log(`The staff's data in '${staffFolderIn(setup.data)}' cannot be opened: ${failureCodes(error)}`);
    });
  const answer = getRequestListener(
    async (request, env) => (await open())?.fetch(request, env) ?? unavailable(),
  );
  // The address may follow from the port, which is known only once it listens.
  const listener = await listen(answer, host, setup.port, "--staff-port");
  const url = staffUrl ?? `http://localhost:${listener.port}`;
  await open();
  return { ...listener, url };
}
