// Usage: npm run bench:inbox [-- COUNT]
import { randomBytes } from "node:crypto";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { inquiryForm } from "../../src/model/inquiry/form.ts";
import { payloadOf } from "../../src/model/inquiry/payload.ts";
import { recordOf } from "../../src/model/inquiry/record.ts";
import { inquiryFile, inquiryFolder, makeInquiryId } from "../../src/server/inquiries/archive.ts";
import { composeMessage } from "../../src/server/inquiries/message.ts";
import { paragraphsOf } from "../../src/server/inquiries/paragraphs.ts";
import { BuiltSite } from "../../src/server/site/built-site.ts";
import { labsite } from "../../tests/support/cli.ts";
import { startServer } from "../../tests/support/serve.ts";
import { machine, marked, median, printRow } from "./report.ts";

const count = Number(process.argv[2] ?? 50_000);
const targets = { ms: 300, megabytes: 300 };
const [rounds, email] = [7, "owner@example.com"];

const root = mkdtempSync(join(tmpdir(), "labsite-bench-"));
const [site, data] = [join(root, "dist"), join(root, "data")];

/** One for each hour until now, with a paragraph of words and three tests. */
async function storeInquiries(): Promise<void> {
  const { manifest } = new BuiltSite(site);
  const { inquiry, offers } = manifest;
  const form = inquiryForm(inquiry, manifest.itemsTitle);
  mkdirSync(inquiryFolder(data, "delivered"), { recursive: true });
  for (let n = 0; n < count; n++) {
    const description = `Lot ${n} of our well water. ${"Please quote for testing it each month, with collection from our site. ".repeat(5)}`;
    const who = { name: `Customer ${n}`, company: `Firm ${n % 900}`, email: `customer${n}@example.com` };
    const answers = new URLSearchParams({
      ...who,
      address: "1 Royal Road",
      phone: "+230 5000 0000",
      description,
      page: "/contact",
    });
    const items = [n, n * 7, n * 13]
      .flatMap((pick) => offers[pick % offers.length] ?? [])
      .map(({ id, name }) => ({ id, name, count: "2" }));
    const submission = { answers, files: [], items };
    const [payload, record] = [payloadOf(form, submission, inquiry), recordOf(form, submission, manifest)];
    const letter = {
      ...payload,
      form,
      record,
      paragraphs: paragraphsOf(payload.htmlContent),
      replyTo: who.email,
      isUrgent: false,
      suspicions: [],
      uploads: [],
    };
    const id = makeInquiryId(new Date(Date.now() - n * 3_600_000), randomBytes(8).toString("hex"));
    const message = composeMessage(id, letter, manifest, { name: "", from: email, to: [email] });
    writeFileSync(inquiryFile(data, "delivered", id), await buffer(message));
  }
}

async function measure(): Promise<void> {
  await labsite(["staff", "add", email, "--role", "owner", "--data", data]);
  const code = (await labsite(["staff", "code", email, "--data", data])).stdout.trim();
  const start = performance.now();
  const server = await startServer({ site, data, args: ["--staff-port", "0"] });
  const url = /Staff sign in at (\S+)/.exec(server.output())?.[1] ?? "";
  const signingIn = {
    method: "POST",
    redirect: "manual",
    headers: { origin: url },
    body: new URLSearchParams({ email, code }),
  } as const;
  const cookie = (await fetch(`${url}/sign-in`, signingIn)).headers.getSetCookie()[0]?.split(";")[0] ?? "";
  const page = async (path: string): Promise<string> =>
    (await fetch(url + path, { headers: { cookie } })).text();
  while (!(await page("/inbox")).replaceAll(",", "").includes(`>${count} inquiries<`)) await sleep(1000);
  printRow(["Building the index, once", `${Math.round((performance.now() - start) / 1000)} s`]);

  const inquire = (): Promise<Response> =>
    fetch(`${server.url}/api/register`, {
      method: "POST",
      body: JSON.stringify({ name: "A", company: "B", htmlContent: randomBytes(8).toString("hex") }),
    });
  const cases: [name: string, path: string, expected: string, before?: () => Promise<unknown>][] = [
    ["The list", "/inbox", "Customer 0,"],
    ["Its last page", "/inbox?page=99999", `Customer ${count - 1},`],
    ["A search that finds the oldest alone", `/inbox?q=customer${count - 1}@`, ">1 inquiry<"],
    ["A search that finds all", "/inbox?q=well+water+collection", "Customer 0,"],
    ["The summary", "/inbox/summary", "Most asked for"],
    ["The list, just after an inquiry has come", "/inbox", "A, B", inquire],
  ];
  for (const [name, path, expected, before] of cases) {
    const times: number[] = [];
    for (let round = 0; round < rounds; round++) {
      await before?.();
      const asked = performance.now();
      if (!(await page(path)).includes(expected)) throw new Error(`${path} does not show ${expected}`);
      times.push(performance.now() - asked);
    }
    printRow([name, marked(`${Math.round(median(times))} ms`, median(times) <= targets.ms)]);
  }
  const megabytes =
    Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))?.[1]) / 1024;
  printRow([
    "The server's peak memory",
    marked(`${Math.round(megabytes)} MB`, megabytes <= targets.megabytes),
  ]);
  await server.stop();
}

try {
  console.log(`${count} inquiries, the median of ${rounds}. ${machine()}`);
  await labsite(["build", "--out", site]);
  await storeInquiries();
  await measure();
} finally {
  rmSync(root, { recursive: true, force: true });
}
