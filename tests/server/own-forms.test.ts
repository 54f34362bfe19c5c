import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { JSDOM } from "jsdom";
import { simpleParser } from "mailparser";
import { describe, expect, test } from "vitest";
import { customer, eventually, labsite, listed, mailServer, payload, serve, writeSite } from "./fixture.ts";

const complaint = {
  name: "complaint",
  title: "Complaint",
  to: "quality@lab.example",
  fields: [
    { name: "email", label: "Where we can write", kind: "email", required: true },
    { name: "about", label: "About", kind: "choices", choices: ["A report", "An <invoice>"] },
    { name: "report", label: "The report", kind: "file" },
    { name: "story", label: "What happened", kind: "long-text" },
  ],
};
const withForm = (env = {}) =>
  serve({ manifest: { forms: [complaint] }, env: { INQUIRY_RATE_LIMIT: "0", ...env } });
const email = "zoe@example.mu";
const asBrowser = { Accept: "text/html" };

/** Bytes of every value that are the same on each run. */
const noise = (size: number, seed = "") =>
  createHash("shake256", { outputLength: size }).update(seed).digest();
const file = (name: string, content: Buffer | string = noise(100, name)) => new File([content], name);
const digest = (bytes: Buffer) => createHash("sha256").update(bytes).digest("hex");
const megabytes = (count: number, seed = "") => noise(count * 2 ** 20, seed);

test("a form reaches its own recipient whole, with its files byte for byte, and once", async () => {
  const smtp = await mailServer();
  const server = await withForm({ SMTP_URL: smtp.url, INQUIRY_TO: "desk@lab.example" });
  const files = {
    "Résumé – final 王.pdf": megabytes(9),
    "line ends.csv": Buffer.from("\ufeffa\nb\r\n.\r\nc\r \n"),
    "a.txt": Buffer.from("MZ-12 is a lot"),
  };
  const fields = {
    email,
    about: complaint.fields[1].choices,
    story: "<b>Late</b>\r\nBcc: x@example.com",
    to: "spy@example.com",
    report: Object.entries(files).map(([name, bytes]) => file(name, bytes)),
  };
  const [first, second] = [
    await (await server.submit("complaint", fields)).json(),
    await (await server.submit("complaint", fields)).json(),
  ];
  expect(first).toEqual({ responseCode: 200, reference: expect.stringMatching(/^[2-9C-Y]{4}-[2-9C-Y]{4}$/) });
  expect(second).toEqual(first);

  const [{ to, parsed }] = await smtp.received(1);
  expect([to, parsed.replyTo.text, parsed.subject]).toEqual([
    [complaint.to],
    email,
    `Complaint from ${email} [${first.reference}]`,
  ]);
  expect(parsed.text).toContain("About: A report; An <invoice>");
  expect(parsed.html).toContain("&lt;b&gt;Late&lt;/b&gt;<br>Bcc");
  expect(parsed.attachments.map(({ filename, content }) => [filename, digest(content)])).toEqual(
    Object.entries(files).map(([name, bytes]) => [name, digest(bytes)]),
  );
  await eventually(() =>
    expect([server.files("delivered").length, server.files(), server.files("tmp")]).toEqual([1, [], []]),
  );

  await server.post(payload());
  const search = (text: string) =>
    JSON.parse(labsite(["inquiries", "--data", server.data, "--format", "json", "--search", text]).stdout);
  expect(search(first.reference.toLowerCase().replace("-", " "))).toMatchObject([
    { reference: first.reference, form: "complaint", attachments: Object.keys(files) },
  ]);
  expect(search("zoe o'brien")).toMatchObject([{ form: "inquiry" }]);
  expect(search("xylophone")).toEqual([]);
});

test("mail that waits goes to the form's present recipient, or to its last one if the form has gone", async () => {
  const first = await serve({
    manifest: { forms: [complaint, { ...complaint, name: "gone", to: "board@lab.example" }] },
  });
  for (const form of ["complaint", "gone"]) await first.submit(form, { email });
  await first.stop();
  writeSite(first.site, { forms: [{ ...complaint, to: "new@lab.example" }] });
  const smtp = await mailServer();
  await serve({ site: first.site, data: first.data, env: { SMTP_URL: smtp.url } });
  expect((await smtp.received(2)).map(({ to }) => to)).toEqual([["new@lab.example"], ["board@lab.example"]]);
});

test("what a form does not take is refused with its reason, and leaves nothing behind", async () => {
  const server = await withForm();
  const cases = [
    [{ email: "" }, 400, "Where we can write is required."],
    [{ about: "Else" }, 400, "Choose from the list."],
    [{ report: file("a.exe") }, 400, "a.exe is not a document"],
    [{ report: file("a\u202efdp.html") }, 400, "afdp.html is not"],
    [{ report: file("a.pdf", Buffer.from("MZ\x90\0")) }, 400, "a.pdf is a program"],
    [{ report: file("a.pdf", "") }, 400, "a.pdf is empty."],
    [{ report: [..."abcdef"].map((name) => file(`${name}.pdf`)) }, 400, "Choose 5 files at most."],
    [{ report: [file("a.pdf", megabytes(10)), file("b.pdf", "1")] }, 413, "larger than 10 MB"],
    [{ gone: file("a.exe") }, 400, "a.exe is not a document"],
    [{ story: "x".repeat(1_100_000) }, 413, "too much text"],
  ] as const;
  for (const [fields, responseCode, words] of cases) {
    expect(await (await server.submit("complaint", { email, ...fields })).json()).toMatchObject({
      responseCode,
      message: expect.stringContaining(words),
    });
  }
  expect((await server.submit("other", { email })).status).toBe(404);
  expect((await server.submit("complaint", { email }, { Origin: "https://other.example" })).status).toBe(403);
  expect((await server.post({ email }, {}, "/api/forms/complaint")).status).toBe(415);
  const cutOff = {
    method: "POST",
    headers: { "Content-Type": "multipart/form-data; boundary=b" },
    body: '--b\r\nContent-Disposition: form-data; name="report"; filename="a.pdf"\r\n\r\nhalf',
  };
  expect((await server.send("/api/forms/complaint", cutOff)).status).toBe(400);
  expect([...server.files(), ...server.files("tmp")]).toEqual([]);
  expect((await server.submit("complaint", { email, report: file("a.PDF", megabytes(10)) })).status).toBe(
    200,
  );
});

/** Starts an upload that never ends. */
function startUpload(url: string, name: string, length: number) {
  const upload = request(`${url}/api/forms/complaint`, {
    method: "POST",
    headers: { "Content-Type": "multipart/form-data; boundary=b", "Content-Length": length },
  }).on("error", () => {});
  upload.write(
    `--b\r\nContent-Disposition: form-data; name="report"; filename="${name}"\r\n\r\n${"x".repeat(5000)}`,
  );
  return upload;
}

test("a refusal does not wait for the rest of the upload, and one that breaks off is cleared away", async () => {
  const server = await withForm();
  for (const [name, length, status] of [
    ["a.pdf", 500e6, 413],
    ["a.exe", 5e6, 400],
  ] as const) {
    const upload = startUpload(server.url, name, length);
    expect(await new Promise((resolve) => upload.on("response", resolve))).toMatchObject({
      statusCode: status,
    });
    upload.destroy();
  }
  const upload = startUpload(server.url, "a.pdf", 5e6);
  await eventually(() => expect(server.files("tmp")).toHaveLength(1));
  upload.destroy();
  await eventually(() => expect(server.files("tmp")).toEqual([]));
  expect((await server.get("/health")).status).toBe(200);
});

test("without scripts, the words behind a file that is too large come back", async () => {
  const server = await withForm();
  const answer = await server.submit(
    "complaint",
    { email, about: "A report", report: file("scan.pdf", megabytes(12)), story: "All of it." },
    asBrowser,
  );
  const page = JSDOM.fragment(await answer.text());
  expect(answer.status).toBe(413);
  expect([page.querySelector("textarea").value, page.querySelector(":checked").value]).toEqual([
    "All of it.",
    "A report",
  ]);
  expect(page.querySelector("[type=file]").parentElement.textContent).toMatch(
    /larger than 10 MB.*Choose again.*scan.pdf/,
  );
});

test("a disk that fills during an upload gives a failure and leaves nothing", async () => {
  const server = await serve({
    manifest: { forms: [complaint] },
    wrapper: ["sh", "-c", 'ulimit -f 128 && exec "$@"', "sh"],
  });
  for (const size of [60_000, 300_000])
    expect((await server.submit("complaint", { email, report: file("a.pdf", noise(size)) })).status).toBe(
      503,
    );
  expect([...server.files(), ...server.files("tmp")]).toEqual([]);
});

test("of 60 concurrent uploads, SIGKILL loses no acknowledged one and leaves none half-written", async () => {
  const server = await withForm();
  const bytesOf = (n: number) => noise(300_000, String(n));
  const acknowledged: number[] = [];
  await Promise.allSettled(
    Array.from({ length: 60 }, async (_, n) => {
      const { status } = await server.submit("complaint", { email, report: file(`${n}.pdf`, bytesOf(n)) });
      if (status === 200 && acknowledged.push(n) === 8) await server.kill();
    }),
  );
  expect(acknowledged.length).toBeGreaterThanOrEqual(8);
  const stored = server.files().length;
  const smtp = await mailServer();
  const restarted = await serve({ site: server.site, data: server.data, env: { SMTP_URL: smtp.url } });
  expect(restarted.files("tmp")).toEqual([]);
  const numbers = (await smtp.received(stored)).map(
    ({
      parsed: {
        attachments: [{ filename, content }],
      },
    }) => {
      expect(digest(content)).toBe(digest(bytesOf(parseInt(filename))));
      return parseInt(filename);
    },
  );
  expect(numbers).toEqual(expect.arrayContaining(acknowledged));
  expect(new Set(numbers).size).toBe(numbers.length);
});

describe("spam", () => {
  const fromPage = { ...customer, page: "/contact" };
  const links = (count: number) =>
    Array.from({ length: count }, (_, n) => `https://site${n}.example/a`).join(" ");

  test("is stored and marked, in the subject and a header", async () => {
    const server = await withForm();
    await server.postForm({ ...customer, description: `Look at ${links(1)}` });
    await server.postForm({ ...fromPage, description: "[url=http://a.example]A[/url]" });
    await server.postForm({ ...fromPage, description: links(6) });
    await server.postForm({ ...fromPage, _homepage: "Robot" });
    await server.post(payload({ description: links(2) }));
    await server.post(payload({ description: "Cheap backlinks at www.b.example" }));
    await server.post({ name: "A", company: "A", htmlContent: '<a href="https://c.example">Hello</a>' });
    expect(server.files()).toHaveLength(7);
    for (const path of server.files()) {
      const { subject, headers } = await simpleParser(readFileSync(path));
      expect([subject, headers.get("x-inquiry-suspect")]).toEqual([
        expect.stringMatching(/^\[Suspected spam\] Inquiry/),
        expect.any(String),
      ]);
    }
  });

  test("with one link is known once several senders have brought it", async () => {
    const server = await withForm();
    for (const name of "ABCD")
      await server.post(payload({ name, description: `See https://d.example/${name}` }));
    expect(listed(server.data).map(({ suspect }) => suspect !== "")).toEqual([false, false, true, true]);
  });

  test("is not what a customer sends: by autofill, without scripts, by the API, or with links", async () => {
    const server = await withForm();
    await server.postForm({ ...fromPage, _homepage: customer.name });
    await server.postForm(customer);
    await server.postForm({ ...fromPage, description: `The casino's pool. The methods are at ${links(1)}` });
    await server.post(
      payload({ description: `Our specification: https://docs.example/a, and www.example.mu` }),
    );
    await server.post(payload({ description: links(3) }), { "Sec-Fetch-Site": "same-origin" });
    await server.post({ name: "A", company: "B", htmlContent: "Please call me." });
    await server.submit("complaint", { email, story: "See https://scans.example/1" });
    expect(listed(server.data).map(({ suspect }) => suspect)).toEqual(Array(7).fill(""));
  });
});
