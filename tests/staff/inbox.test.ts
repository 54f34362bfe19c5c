import { cpSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import Papa from "papaparse";
import { afterAll, beforeAll, expect, test } from "vitest";
import { allStoredIds, inquiryFile, makeInquiryId, moveInquiry } from "../../src/server/inquiries/archive.ts";
import { deleteNote } from "../../src/server/inquiries/notes.ts";
import { referenceOf } from "../../src/server/inquiries/reference.ts";
import { monthsBefore } from "../../src/staff/inbox/desk.ts";
import { eventually } from "../publishing/fixture.ts";
import { customer } from "../server/fixture.ts";
import { labsite } from "../support/cli.ts";
import { version1, version2 } from "../support/content.ts";
import { emailOf, filesHolding, startStaffSite } from "../support/staff.ts";

let site: Awaited<ReturnType<typeof startStaffSite>>;
let dina, dev, olga;

const old = {
  first: "20261225T194327442Z-c74349013e3019c2",
  second: "20261229T123503974Z-cd6bc435be4fafd9",
  complaint: "20261229T123506481Z-b2454b7cf8f74789",
};

beforeAll(async () => {
  site = await startStaffSite({ env: { INQUIRY_RATE_LIMIT: "0" } });
  [dina, dev, olga] = [
    await site.person("Dina", "desk"),
    await site.person("Dev", "desk"),
    await site.person("Olga", "owner"),
  ];
  site.smtp.setDown(true);
  for (const version of [version1, version2])
    cpSync(join(version, "inquiries"), join(site.data, "inquiries"), { recursive: true });
}, 120_000);
afterAll(() => site.stop());

async function inquire(fields: Record<string, string | File>) {
  const body = new FormData();
  for (const [name, value] of Object.entries({ ...customer, page: "/contact", ...fields }))
    body.set(name, value);
  const { reference } = await (
    await fetch(`${site.server().url}/api/forms/inquiry`, { method: "POST", body })
  ).json();
  return (await allStoredIds(site.data)).find((id) => referenceOf(id) === reference);
}

const wordsOf = (html: string) =>
  html
    .replace(/<style>.*?<\/style>/s, "")
    .replace(/<[^>]+>/g, " ")
    .replace(/ +/g, " ");
const found = async (query: string, as = dina) =>
  [...(await as.page(`/inbox?${query}`)).matchAll(/href="\/inbox\/(\d[\w-]+)"/g)].map(([, id]) => id);
const exported = async (query: string, as = dina) =>
  Papa.parse((await as.page(`/inbox/export?${query}`)).trim(), { header: true }).data;

test("inquiries of both earlier formats show whole, with their tests, files and sheets", async () => {
  expect(await found("")).toEqual((await allStoredIds(site.data)).toReversed());
  expect(wordsOf(await dina.page("/inbox?q=zoe+EGLISE"))).toMatch(
    /Zoé Martin, Sel &amp; Mer Nitrate in water, Lead in water .*Urgent 2 files New/,
  );
  expect(wordsOf(await dina.page("/inbox?q=total+faux"))).toContain("French");
  expect(wordsOf(await dina.page(`/inbox/${old.first}`))).toMatch(
    /Jane Doe, =Example Hotel.*Email jane@example.com Description Two pools\..*Legionella spp Basic Kit/s,
  );
  expect(wordsOf(await dina.page(`/inbox/${old.first}/sheet`))).toMatch(
    /Name Jane Doe Company =Example Hotel.*Legionella spp/s,
  );
  expect(wordsOf(await dina.page(`/inbox/${old.second}/sheet`))).toContain("Nitrate in water 3");
  const file = await dina.request(`/inbox/${old.second}/files/1`);
  expect([await file.text(), file.headers.get("content-disposition")]).toEqual([
    "%PDF-1.7\n% Plan\n%%EOF\n",
    `attachment; filename="plan _t_.pdf"; filename*=UTF-8''plan%20%C3%A9t%C3%A9.pdf`,
  ]);
  expect(readFileSync(inquiryFile(site.data, "delivered", old.second))).toEqual(
    readFileSync(inquiryFile(version2, "delivered", old.second)),
  );
});

test("the list is searched and filtered, by the site's own days, and the summary counts the same", async () => {
  expect(await found(`q=${referenceOf(old.first).replace("-", "").toLowerCase()}`)).toEqual([old.first]);
  expect(await found("form=complaint&q=jane")).toEqual([old.complaint]);
  // It came at 19:43 UTC, which is still that day by the site's clock.
  expect(await found("from=2026-12-25&until=2026-12-25&q=pools")).toEqual([old.first]);
  expect(await found("from=2026-12-26&q=pools")).toEqual([]);
  expect(await found("q=%25")).toEqual([]);
  expect((await dina.request("/inbox?from=2026-02-30")).status).toBe(400);
  expect(wordsOf(await dina.page("/inbox/summary?until=2026-12-29"))).toMatch(
    /December 2026 5 .*Nitrate in water 1/,
  );
});

test("what a stranger wrote stays text, and a file is only ever downloaded", async () => {
  const hostile = '<script>alert(1)</script>\n=HYPERLINK("x")\u202e';
  const id = await inquire({
    name: "=1+1 <img src=x>",
    description: hostile,
    attachments: new File(["<script>1</script>"], "a<b>.txt"),
  });
  for (const path of ["/inbox", `/inbox/${id}`, `/inbox/${id}/sheet`])
    expect(await dina.page(path)).not.toMatch(/<script|<img|\u202e/);
  expect(await dina.page(`/inbox/${id}`)).toContain("&lt;script&gt;alert(1)");
  const { headers } = await dina.request(`/inbox/${id}/files/1`);
  expect(Object.fromEntries(headers)).toMatchObject({
    "content-type": "application/octet-stream",
    "content-disposition": expect.stringMatching(/^attachment;/),
    "x-content-type-options": "nosniff",
    "content-security-policy": expect.stringContaining("sandbox"),
  });
  expect(await exported("q=hyperlink")).toMatchObject([
    { Name: "'=1+1 <img src=x>", Text: expect.stringContaining("\n'=HYPERLINK") },
  ]);
});

test("two people at once lose nothing, either judgement of spam is corrected, and all of it outlasts the index", async () => {
  const id = await inquire({ description: "Two at once" });
  const act = (who, kind: string, note = "") => who.postForm(`/inbox/${id}`, { act: kind, note, holder: "" });
  const answers = await Promise.all([act(dina, "take", "Mine"), act(dev, "take", "No, mine")]);
  expect(answers.filter(({ headers }) => headers.get("location").includes("lost"))).toHaveLength(1);
  await Promise.all([act(dina, "note", "Phoned"), act(dev, "answered", "Quoted")]);
  const spam = await inquire({ description: "[url=http://a.example]cheap[/url]" });
  expect([await found("q=cheap"), await found("spam=yes")]).toEqual([[], [spam]]);
  await dina.postForm(`/inbox/${spam}`, { act: "genuine" });
  await dina.postForm(`/inbox/${old.first}`, { act: "spam" });

  const index = join(site.data, "staff/inbox-index.db");
  for (const mishap of [
    () => undefined,
    () => rmSync(index),
    () => site.restart(() => writeFileSync(index, "garbage".repeat(999))),
  ]) {
    await mishap();
    await eventually(async () =>
      expect([await found("state=answered"), await found("spam=yes"), await found("q=cheap")]).toEqual([
        [id],
        [old.first],
        [spam],
      ]),
    );
  }
  const [{ Notes }] = await exported("state=answered");
  expect(Notes.split("\n").toSorted()).toEqual([
    "Dev: No, mine",
    "Dev: Quoted",
    "Dina: Mine",
    "Dina: Phoned",
  ]);
});

test("a form that is kept to some is nowhere to be seen by others", async () => {
  await olga.postForm("/inbox/settings", {
    action: "readers",
    form: "complaint",
    who: "some",
    email: emailOf("Dina"),
  });
  for (const who of [dina, olga]) expect(await found("q=missing", who)).toEqual([old.complaint]);
  expect([
    await found("q=missing", dev),
    await found("form=complaint", dev),
    await exported("form=complaint", dev),
  ]).toEqual([[], [], []]);
  expect(await dev.page("/inbox/summary")).not.toContain("complaint");
  for (const rest of ["", "/sheet", "/files/1"])
    expect((await dev.request(`/inbox/${old.complaint}${rest}`)).status).toBe(404);
  expect((await dev.postForm(`/inbox/${old.complaint}`, { act: "closed" })).status).toBe(404);
});

test("one person's inquiries are exported and erased, on the screen or by the command, and no byte of them stays", async () => {
  const person = { name: "Quillon Xanthe", email: "quillon@private.example" };
  const file = new File(["Xanthe's own scan"], "xanthescan.txt");
  const ids = [
    await inquire({ ...person, description: "quillon ".repeat(600), attachments: file }),
    await inquire(person),
  ];
  for (let other = 0; other < 20; other++) await inquire({ description: `Bystander ${other}` });
  await dina.postForm(`/inbox/${ids[0]}`, { act: "take", note: "Rang Quillon" });
  expect(
    [...(await olga.page(`/inbox/erasure?q=${person.email}`)).matchAll(/checked="" value="([^"]+)"/g)].map(
      ([, id]) => id,
    ),
  ).toEqual(ids.toReversed());
  const zip = await olga.postForm("/inbox/erasure", [["action", "export"], ...ids.map((id) => ["id", id])]);
  const entries = Object.entries(unzipSync(new Uint8Array(await zip.arrayBuffer()))).map(
    ([name, bytes]) => `${name} ${Buffer.from(bytes)}`,
  );
  expect(entries).toEqual([
    expect.stringContaining(person.email),
    expect.stringMatching(/1-xanthescan.txt Xanthe's own scan$/),
    expect.stringContaining(person.name),
  ]);

  const traces = new RegExp(`quillon|xanthe|${ids.join("|")}`, "i");
  expect(filesHolding(site.data, traces)).toContain("staff/inbox-index.db");
  await olga.postForm("/inbox/erasure", { action: "erase", id: ids[0] });
  const erasing = ["inquiries", "--data", site.data, "--erase", referenceOf(ids[1]).toLowerCase()];
  expect(await labsite(erasing)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("beyond reach"),
  });
  expect(filesHolding(site.data, traces)).toEqual([]);
  expect(await labsite(erasing)).toMatchObject({ status: 1 });
  expect(await found("q=bystander")).toHaveLength(20);
  expect(wordsOf(await dina.page(`/inbox?q=${referenceOf(ids[0])}`))).toMatch(/was erased on .* by Olga\./);
  // Whoever sends the same again after an erasure has sent a new inquiry.
  expect(await inquire(person)).toBeDefined();
});

test("nothing goes by itself until the owner, having seen what would, sets a period", async () => {
  const ancient = makeInquiryId(new Date("2019-01-01"), "0".repeat(16));
  const file = inquiryFile(site.data, "delivered", ancient);
  renameSync(inquiryFile(site.data, "delivered", old.second), file);
  await site.restart();
  const isDecided = async () => (await olga.call("/api/launch")).map(({ isDone }) => isDone);
  const months = String(12 * (new Date().getFullYear() - 2022));
  expect(
    wordsOf(await (await olga.postForm("/inbox/settings", { action: "preview", months })).text()),
  ).toMatch(/This erases 1 inquiry at once.*Zoé Martin/);
  for (const wrong of ["0", "", "1.5", "-3"])
    expect((await olga.postForm("/inbox/settings", { action: "retention", months: wrong })).status).toBe(400);
  expect([existsSync(file), await isDecided()]).toEqual([true, [false, false, false]]);

  const [bytes, count] = [readFileSync(file), (await allStoredIds(site.data)).length];
  await olga.postForm("/inbox/settings", { action: "retention", months });
  expect([existsSync(file), (await allStoredIds(site.data)).length, await isDecided()]).toEqual([
    false,
    count - 1,
    [false, false, true],
  ]);
  await site.restart(() => writeFileSync(file, bytes));
  await eventually(() => expect(existsSync(file)).toBe(false));
  expect(monthsBefore(new Date("2028-03-31T10:00Z"), 1)).toEqual(new Date("2028-02-29T10:00Z"));
});

test("mail that is set aside and publishing that is behind show at the top, and Send again sends", async () => {
  site.push({ "content/pages/broken.json": "{" });
  const [refused] = await found("q=total+faux");
  await site.restart(() =>
    moveInquiry(site.data, refused, "pending", "set-aside").then(() => deleteNote(site.data, refused)),
  );
  await eventually(async () =>
    expect(wordsOf(await dina.page("/inbox"))).toMatch(
      /Mail is not going out.*could not be mailed.*not reaching visitors/,
    ),
  );
  expect((await olga.postForm("/inbox/settings", { action: "trial" })).status).toBe(502);
  site.smtp.setDown(false);
  await dina.postForm("/inbox/send-again", {});
  await eventually(async () => expect(await dina.page("/inbox")).not.toContain("Send again"));
  await eventually(() =>
    expect(site.smtp.messages.map(({ parsed }) => parsed.subject).join()).toContain("Noé Petit"),
  );
  await olga.postForm("/inbox/settings", { action: "trial" });
  expect(wordsOf(await olga.page("/inbox/settings"))).toContain(
    `to ${site.smtp.messages.at(-1).parsed.to.value[0].address}`,
  );
  expect((await olga.call("/api/launch"))[0].isDone).toBe(true);
});

test("inquiries are taken while the staff's database is damaged", async () => {
  await site.restart(() => writeFileSync(join(site.data, "staff/staff.db"), "garbage".repeat(999)));
  expect(await inquire({ description: "Still here" })).toBeDefined();
  expect((await dina.request("/inbox")).status).toBe(503);
});
