import { readFileSync, renameSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { defaultWording } from "../../src/core/site/wording.ts";
import { inquiryForm } from "../../src/model/inquiry/form.ts";
import { payloadOf } from "../../src/model/inquiry/payload.ts";
import { recordOf } from "../../src/model/inquiry/record.ts";
import { makeInquiryId } from "../../src/server/inquiries/archive.ts";
import { storedRecord } from "../../src/server/inquiries/record-header.ts";
import { customer, mailServer, payload, serve } from "./fixture.ts";

const offers = [{ id: "/water#nitrite", name: "Nitrite", code: "W-001", formerly: [], needs: [] }];
const asked = { ...customer, page: "/contact", _item: offers[0].id, _count: "3", _urgent: "yes" };
const recordIn = (file: string) => storedRecord(readFileSync(file));

test("both routes store what was asked as data, and a program's own words have none", async () => {
  const server = await serve({ manifest: { offers } });
  const description = '"&amp; <b>王\n'.repeat(800).trim();
  await server.submit("inquiry", { ...asked, description });
  const [file] = server.files();
  const record = recordIn(file);
  expect(record).toMatchObject({
    form: "inquiry",
    language: "en",
    isUrgent: true,
    items: [{ id: "/water#nitrite", code: "W-001", name: "Nitrite", count: "3" }],
  });
  expect(record.answers.map(({ name }) => name)).toEqual(Object.keys(customer));
  expect(record.answers.at(-1).text).toBe(description);

  const { inquiry } = defaultWording;
  const form = inquiryForm(inquiry, "List");
  const submission = {
    answers: new URLSearchParams({ ...asked, description, name: "Li" }),
    files: [],
    items: [],
  };
  const posted = recordOf(form, submission, { inquiry, language: "fr" });
  await server.post(payloadOf(form, submission, inquiry, { record: posted }));
  await server.post(payload());
  expect(server.files().toSorted().slice(1).map(recordIn)).toEqual([posted, undefined]);
});

test("the mail names the test's code, and goes without the record", async () => {
  const smtp = await mailServer();
  const server = await serve({ manifest: { offers }, env: { SMTP_URL: smtp.url } });
  await server.submit("inquiry", asked);
  const [{ parsed }] = await smtp.received(1);
  expect(parsed.text).toContain("- W-001: Nitrite – Samples: 3");
  expect([parsed.headers.has("x-inquiry-record"), parsed.attachments]).toEqual([false, []]);
});

test("a number of samples that is none is refused under its own name", async () => {
  const server = await serve({ manifest: { offers } });
  for (const count of ["-3", "0", "abc", "2.5", "1e2", "1001"])
    expect(await (await server.submit("inquiry", { ...asked, _count: count })).json()).toMatchObject({
      errors: { "_count.0": expect.stringContaining("from 1 to 1000") },
    });
  const tooMany = await server.submit("inquiry", { ...asked, _item: ["/a", "/b"], _count: ["600", "600"] });
  expect(Object.keys((await tooMany.json()).errors)).toEqual(["_count.1"]);
  expect(server.files()).toEqual([]);
});

test("a visitor's repeat hours later is the same inquiry, and a changed one is not", async () => {
  const first = await serve({ manifest: { offers } });
  await first.submit("inquiry", { ...asked, _from: "/home" });
  await first.kill();
  const [file] = first.files();
  const older = makeInquiryId(new Date(Date.now() - 5 * 3_600_000), file.slice(-20, -4));
  renameSync(file, join(dirname(file), `${older}.eml`));
  const second = await serve({ manifest: { offers }, data: first.data });
  await second.submit("inquiry", asked);
  expect(second.files()).toHaveLength(1);
  await second.submit("inquiry", { ...asked, _count: "4" });
  expect(second.files()).toHaveLength(2);
});

test("past the rate limit, a form with a file is not told to go without it", async () => {
  const server = await serve({ env: { INQUIRY_RATE_LIMIT: "1" } });
  await server.submit("inquiry", customer);
  const refused = await server.submit("inquiry", { ...customer, scan: new File(["%PDF"], "a.pdf") });
  expect([refused.status, (await refused.json()).errors]).toEqual([429, undefined]);
});
