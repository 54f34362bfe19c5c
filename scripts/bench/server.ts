// Usage: npm run bench:server [-- SITE]. With no built site given, it builds one first.
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join, sep } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileLimits, mostFileBytes } from "../../src/model/inquiry/form-errors.ts";
import { inquiryForm } from "../../src/model/inquiry/form.ts";
import { payloadOf } from "../../src/model/inquiry/payload.ts";
import type { SiteManifest } from "../../src/model/site/manifest.ts";
import { storedIds } from "../../src/server/inquiries/archive.ts";
import { BuiltSite } from "../../src/server/site/built-site.ts";
import { hasPage, resolveRoute } from "../../src/server/site/pages.ts";
import { startServer } from "../../tests/support/serve.ts";
import { startSmtp } from "../../tests/support/smtp.ts";
import { openConnection } from "./connection.ts";
import { machine } from "./report.ts";

const connections = 32;
const seconds = 10;
const uploads = 20;
const targets = { pagesPerSecond: 2000, inquiriesPerSecond: 200, megabytes: 200, uploadMegabytes: 400 };

const root = join(import.meta.dirname, "..", "..");

const pageRequest = (address: string): string =>
  `GET ${encodeURI(address)} HTTP/1.1\r\nHost: localhost\r\nAccept-Encoding: gzip, br\r\n\r\n`;

const inquiryRequest = (json: string): string =>
  "POST /api/register HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n" +
  `Content-Length: ${Buffer.byteLength(json)}\r\n\r\n${json}`;

/** Keeps every connection busy, prints the rate, and resolves to how many answers came. */
async function measure(
  name: string,
  target: number,
  port: number,
  request: (n: number) => string,
): Promise<number> {
  const times: number[] = [];
  const start = performance.now();
  let count = 0;
  async function keepSending(): Promise<void> {
    const connection = await openConnection(port);
    while (performance.now() - start < seconds * 1000) {
      const sentAt = performance.now();
      await connection.exchange(request(count++));
      times.push(performance.now() - sentAt);
    }
    connection.close();
  }
  await Promise.all(Array.from({ length: connections }, keepSending));
  const rate = Math.round((count * 1000) / (performance.now() - start));
  const slow = times.sort((a, b) => a - b)[Math.floor(count * 0.99)] ?? 0;
  console.log(`${name}: ${rate} a second (target ${target}), 99% within ${Math.ceil(slow)} ms`);
  return count;
}

function pageAddresses(folder: string, site: BuiltSite): string[] {
  const { manifest } = site;
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".html") && !file.endsWith("index.html"))
    .map((file) => `/${file.replaceAll(sep, "/").slice(0, -".html".length)}`)
    .map((path) => manifest.basePath + path)
    .filter((address) => hasPage(site, manifest, resolveRoute(address, manifest).route));
}

const customer = (n: number): Record<string, string> => ({
  name: `Zoé Martin ${n}`,
  company: "Example Ltd",
  address: "1 Example Street",
  email: `customer${n}@example.com`,
  phone: "+1 555 0100",
  description: "Please quote for testing three samples. ".repeat(12),
});

function inquiryJson(n: number, { inquiry, itemsTitle }: SiteManifest): string {
  const submission = { answers: new URLSearchParams(customer(n)), files: [], items: [] };
  return JSON.stringify(payloadOf(inquiryForm(inquiry, itemsTitle), submission, inquiry));
}

/** A server of its own takes full uploads all at once, and mails them. */
async function measureUploads(folder: string, data: string, { inquiry }: SiteManifest): Promise<void> {
  const field = inquiry.moreFields?.find(({ kind }) => kind === "file")?.name;
  if (!field) return console.log("Uploads: not measured, as the inquiry form has no file field");
  const smtp = await startSmtp();
  const server = await startServer({
    site: folder,
    data,
    env: { INQUIRY_RATE_LIMIT: "0", SMTP_URL: smtp.url },
  });
  const file = new Blob([randomBytes(mostFileBytes / fileLimits.count)]);
  async function upload(n: number): Promise<void> {
    const body = new FormData();
    for (const [name, value] of Object.entries(customer(n))) body.append(name, value);
    for (let each = 0; each < fileLimits.count; each++) body.append(field ?? "", file, `${each}.pdf`);
    const { status } = await fetch(`${server.url}/api/forms/inquiry`, { method: "POST", body });
    if (status !== 200) throw new Error(`An upload was answered ${status}.`);
  }
  try {
    const start = performance.now();
    await Promise.all(Array.from({ length: uploads }, (_, n) => upload(n)));
    console.log(
      `${uploads} full uploads at once: stored in ${((performance.now() - start) / 1000).toFixed(1)} s`,
    );
    while ((await storedIds(data, "pending")).length > 0) await sleep(200);
    console.log(`Peak memory until all were mailed: ${peakMemory(server.pid, targets.uploadMegabytes)}`);
  } finally {
    await server.kill();
    await smtp.stop();
  }
}

function peakMemory(pid: number | undefined, target = targets.megabytes): string {
  if (process.platform !== "linux") return "measured on Linux only";
  const kilobytes = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]);
  return `${Math.round((kilobytes * 1024) / 1e6)} MB (target under ${target})`;
}

async function benchmark(folder: string, data: string): Promise<void> {
  const site = new BuiltSite(folder);
  const { manifest } = site;
  const pages = pageAddresses(folder, site);
  console.log(`${machine()}; ${connections} connections for ${seconds} s each`);

  const smtp = await startSmtp();
  const server = await startServer({
    site: folder,
    data,
    env: { INQUIRY_RATE_LIMIT: "0", SMTP_URL: smtp.url },
  });
  try {
    const port = Number(new URL(server.url).port);
    await measure(`Pages (${pages.length} in turn)`, targets.pagesPerSecond, port, (n) =>
      pageRequest(pages[n % pages.length] ?? manifest.home),
    );
    const acknowledged = await measure("Inquiries", targets.inquiriesPerSecond, port, (n) =>
      inquiryRequest(inquiryJson(n, manifest)),
    );
    console.log(`Peak memory of the server: ${peakMemory(server.pid)}`);
    await server.stop();
    const [pending, delivered] = [await storedIds(data, "pending"), await storedIds(data, "delivered")];
    console.log(
      `Of ${acknowledged} acknowledged, ${delivered.length} were mailed and ${pending.length} wait on disk`,
    );
  } finally {
    await server.kill();
    await smtp.stop();
  }
}

// In the checkout, because the system's temporary folder may be in memory, where a sync costs nothing.
mkdirSync(join(root, ".labsite-cache"), { recursive: true });
const scratch = mkdtempSync(join(root, ".labsite-cache", "bench-"));
try {
  const given = process.argv[2];
  const folder = given ?? join(scratch, "dist");
  // Any command bundles the engine when that is due.
  const command = given ? ["--version"] : ["build", "--out", folder];
  execFileSync(process.execPath, ["scripts/labsite.js", ...command], { cwd: root });
  await benchmark(folder, join(scratch, "data"));
  await measureUploads(folder, join(scratch, "uploads"), new BuiltSite(folder).manifest);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
