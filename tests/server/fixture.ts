import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { type IncomingMessage, request } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { onTestFinished, vi } from "vitest";
import { defaultWording } from "../../src/core/site/wording.ts";
import { inquiryForm } from "../../src/model/inquiry/form.ts";
import type { SiteManifest } from "../../src/model/site/manifest.ts";
import { payloadOf } from "../../src/model/inquiry/payload.ts";
import { overrideWording } from "../../src/model/content/wording.ts";
import { environmentWith, labsiteBin, type ServerOptions, startServer } from "../support/serve.ts";
import { type SmtpOptions, startSmtp } from "../support/smtp.ts";

const field = (label: string, maxLength = 200, mailLabel = label) => ({
  label,
  mailLabel,
  example: "",
  error: `${label} is required.`,
  maxLength,
});

export const manifest: SiteManifest = {
  format: 1,
  name: "Test & Lab",
  language: "en",
  basePath: "",
  home: "/home",
  redirects: { "/old": "/services", "/old-tab": "/services/qualité#eau" },
  contentSecurityPolicy: "default-src 'self'",
  companyCode: "LAB",
  contact: { phone: "+230 555 0100", email: "desk@lab.example" },
  colours: { brand: "#1b1f23", accent: "#1b1f23" },
  itemsTitle: "",
  forms: [],
  offers: [],
  inquiry: overrideWording(defaultWording.inquiry, {
    fields: {
      name: field("Name"),
      company: field("Company"),
      address: field("Address"),
      email: field("Email", 254),
      phone: field("Phone", 100, "Contact number"),
      description: field("Description", 10_000),
    },
    required: "Every field is required.",
    limit: "Up to {max} characters.",
    tooLong: "Shorten this to {max} characters. It has {length}.",
    submit: "Submit",
    sending: "Sending",
    thanks: "Thank you.",
    failed: "It could not be sent.",
    byEmail: "By e-mail",
    emailNotice: "Ready.",
    mailSubject: "Inquiry from {name}, {company}",
    mailIntro: "An inquiry was received.",
  }),
};

export const customer = {
  name: "Zoë O'Brien 王",
  company: "Sel & Mer <Ltée>",
  address: "1 Rue de l'Église",
  email: "zoe+lab@example.mu",
  phone: "+230 5000 0000",
  description: 'Is "pH < 7" a problem?\n\n.\nThree outlets, see <b>plan</b>.',
};

/** As the site's own form posts it. */
export function payload(values = {}, items = []) {
  const wording = manifest.inquiry;
  const submission = { answers: new URLSearchParams({ ...customer, ...values }), files: [], items };
  return payloadOf(inquiryForm(wording, "Quote"), submission, wording);
}

export const news = {
  responseCode: 200,
  blogs: [{ created: "2025-03-05", title: "News", link: "https://example.com" }],
};

export const pageOf = (route: string) => `<!doctype html><h1>${route}</h1>`;

export function writeFiles(folder: string, files: Record<string, string | Buffer>) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** A small site, laid out as `build` does it. */
export function writeSite(folder: string, changes: Partial<SiteManifest> = {}) {
  for (const route of ["/home", "/contact", "/services", "/services/qualité", "/old", "/404"]) {
    writeFiles(folder, {
      [`${route}.html`]: pageOf(route),
      // The server sends a compressed copy where there is one, and compresses /home itself.
      ...(route !== "/home" && {
        [`${route}.html.gz`]: gzipSync(pageOf(route)),
        [`${route}.html.br`]: brotliCompressSync(pageOf(route)),
      }),
      [`${route}/index.html`]: pageOf(route),
    });
  }
  writeFiles(folder, {
    "labsite.json": JSON.stringify({ ...manifest, ...changes }),
    "index.html": pageOf("/"),
    "assets/engine/site-1a2b.js": "export {};",
    "assets/media/flask-3c4d.svg": "<svg/>",
    "assets/media/guide-5e6f.pdf": "%PDF-1.4",
    "assets/data/blogs.json": JSON.stringify(news),
  });
}

/** A site and a place for its data, removed after the test. */
export function newFolders(changes?: Partial<SiteManifest>) {
  const root = mkdtempSync(join(tmpdir(), "labsite-server-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  writeSite(join(root, "dist"), changes);
  return { root, site: join(root, "dist"), data: join(root, "data") };
}

interface Call {
  method?: string;
  headers?: Record<string, string>;
  body?: string | Buffer;
}

/** Unlike fetch, this sends the path and Host as given, and neither follows nor decompresses. */
async function call(url: string, path: string, { body, ...options }: Call = {}) {
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request(url, { path, agent: false, ...options }, resolve)
      .on("error", reject)
      .end(body);
  });
  const bytes = await buffer(response);
  const text = bytes.toString();
  return {
    status: response.statusCode,
    headers: response.headers,
    bytes,
    text,
    json: () => JSON.parse(text),
  };
}

/** A server that lives as long as the test. */
export async function serve(options: Partial<ServerOptions> & { manifest?: Partial<SiteManifest> } = {}) {
  const folders = { ...newFolders(options.manifest), ...options };
  const server = await startServer(folders);
  onTestFinished(async () => void (await server.kill()));
  const send = (path: string, details?: Call) => call(server.url, path, details);
  const post = (type: string, body: string, headers: Call["headers"], path: string) =>
    send(path, { method: "POST", body, headers: { "Content-Type": type, ...headers } });
  return {
    ...server,
    root: folders.root,
    site: folders.site,
    data: folders.data,
    send,
    get: (path: string, headers?: Call["headers"]) => send(path, { headers }),
    post: (body: unknown, headers?: Call["headers"], path = "/api/register") =>
      post("application/json", JSON.stringify(body), headers, path),
    postForm: (fields: Record<string, string>, headers?: Call["headers"], path = "/api/register") =>
      post("application/x-www-form-urlencoded", String(new URLSearchParams(fields)), headers, path),
    /** Posts to a form's own route. A list gives several answers. */
    submit(form: string, fields: object, headers = {}) {
      const body = new FormData();
      for (const [name, given] of Object.entries(fields))
        for (const each of [given].flat()) body.append(name, each);
      return fetch(`${server.url}/api/forms/${form}`, { method: "POST", body, headers });
    },
    files: (folder = "pending") =>
      readdirSync(join(folders.data, "inquiries", folder)).map((name) =>
        join(folders.data, "inquiries", folder, name),
      ),
  };
}

export async function mailServer(options?: SmtpOptions) {
  const smtp = await startSmtp(options);
  onTestFinished(() => smtp.stop());
  return smtp;
}

/** Runs a command that ends by itself. */
export const labsite = (args: string[], env?: Record<string, string>, cwd?: string) =>
  spawnSync(process.execPath, [labsiteBin, ...args], {
    cwd,
    env: environmentWith(env),
    encoding: "utf8",
    timeout: 60_000,
  });

export const listed = (data: string) =>
  JSON.parse(labsite(["inquiries", "--data", data, "--format", "json"]).stdout);

export const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 100_000, interval: 20 });
