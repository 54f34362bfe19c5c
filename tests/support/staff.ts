// A real server with a staff listener, a mail server and a repository, and people who use them over HTTP.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { staffPaths } from "../../src/model/api/staff.ts";
import { smallSite } from "../core/small-site.ts";
import { labsite } from "./cli.ts";
import { contentOnDisk, type Files } from "./content.ts";
import { inContent, repositoryIn } from "./git-repository.ts";
import { startServer } from "./serve.ts";
import { startSmtp } from "./smtp.ts";

export const emailOf = (name: string) => `${name.toLowerCase()}@lab.example`;

/** The files under a folder whose name or bytes match. */
export const filesHolding = (folder: string, pattern: RegExp) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(
    (path) =>
      statSync(join(folder, path), { throwIfNoEntry: false })?.isFile() &&
      pattern.test(path + readFileSync(join(folder, path), "latin1")),
  );

/** Someone with a cookie jar, whose requests come from the staff's own pages. */
export function clientOf(url: string, cookie = "") {
  const request = (path: string, init: RequestInit = {}) =>
    fetch(url + path, {
      redirect: "manual",
      ...init,
      headers: { cookie, ...(init.method === "POST" && { origin: url }), ...init.headers },
    });
  const postForm = (path: string, fields: Record<string, string> | string[][]) =>
    request(path, { method: "POST", body: new URLSearchParams(fields) });
  /** The answer, or for a refusal its `responseCode` and `message`. */
  const call = async (path: string, body?: object) =>
    (await request(path, body && { method: "POST", body: JSON.stringify(body) })).json();
  const review = (name: string) => call(`${staffPaths.review}?${new URLSearchParams({ name })}`);

  /** Sends changes as the editor does. `null` deletes a file. */
  async function propose(branch: string, files: Record<string, string | null>, more = {}) {
    const { main, own } = await call(`${staffPaths.work}?${new URLSearchParams({ branch })}`);
    const changes = [];
    for (const [path, body] of Object.entries(files))
      changes.push([
        path,
        body === null ? null : await (await request(staffPaths.upload, { method: "POST", body })).json(),
      ]);
    const sent = {
      branch,
      main,
      head: own?.head,
      changes,
      sentence: `About ${branch}`,
      report: "The report",
      ...more,
    };
    return call(staffPaths.proposals, sent);
  }
  const publish = async (name: string, shown?: string) =>
    call(staffPaths.publish, { name, shown: shown ?? (await review(name)).shown });
  const progress = (name: string) => call(`${staffPaths.progress}?${new URLSearchParams({ name })}`);
  const page = async (path: string) => (await request(path)).text();
  return { cookie, request, postForm, call, review, propose, publish, progress, page };
}

interface Options {
  files?: Files;
  env?: Record<string, string>;
  /** Another repository than one made of the files. */
  repository?: string;
}

export async function startStaffSite({ files = smallSite(), env = {}, repository }: Options = {}) {
  const { root, remove } = contentOnDisk({});
  const own = repositoryIn(root);
  if (!repository) own.push(inContent(files), "main", "Start");
  const [site, data, smtp] = [join(root, "dist"), join(root, "data"), await startSmtp()];
  const start = (staffPort: string) =>
    startServer({
      site,
      data,
      args: ["--repository", repository ?? own.path, "--staff-port", staffPort],
      env: { SMTP_URL: smtp.url, ...env },
    });
  let server = await start("0");
  const url = /Staff sign in at (\S+)/.exec(server.output())[1];
  const staff = async (...args: string[]) =>
    (await labsite(["staff", ...args, "--data", data])).stdout.trim();
  const mailsTo = (name: string) =>
    smtp.messages.filter(({ to }) => to.includes(emailOf(name))).map(({ parsed }) => parsed);

  /** The code that a step has had mailed. */
  async function codeAfter(name: string, ask: () => Promise<unknown>) {
    const codes = () => mailsTo(name).filter(({ subject }) => subject.startsWith("Your code"));
    const before = codes().length;
    await ask();
    while (codes().length === before) await smtp.received(smtp.messages.length + 1);
    return /\d{6}/.exec(codes().at(-1).text)[0];
  }

  async function signIn(name: string) {
    const [stranger, email] = [clientOf(url), emailOf(name)];
    const code = await codeAfter(name, () => stranger.postForm(staffPaths.signIn, { email }));
    const { headers } = await stranger.postForm(staffPaths.signIn, { email, code });
    return clientOf(url, headers.getSetCookie()[0].split(";")[0]);
  }
  const add = (name: string, role: string) => staff("add", emailOf(name), "--role", role, "--name", name);

  return {
    ...own,
    root,
    data,
    smtp,
    url,
    server: () => server,
    staff,
    mailsTo,
    codeAfter,
    add,
    signIn,
    person: (name: string, role: string) => add(name, role).then(() => signIn(name)),
    visit: async (route: string) => (await fetch(server.url + route)).text(),
    async restart(meanwhile?: () => unknown) {
      await server.kill();
      await meanwhile?.();
      server = await start(new URL(url).port);
    },
    async stop() {
      await server.stop();
      await smtp.stop();
      remove();
    },
  };
}
