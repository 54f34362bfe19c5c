// Uploads, finished or not, never take the room or the turn of an inquiry without files.
import { statSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { JSDOM } from "jsdom";
import { expect, onTestFinished, test } from "vitest";
import { UploadSpace } from "../../src/server/inquiries/upload-space.ts";
import { withFaultyDisk } from "../support/serve.ts";
import { eventually, newFolders, payload, serve } from "./fixture.ts";

const megabyte = 2 ** 20;
const forms = [
  {
    name: "sampling",
    title: "Sampling",
    to: "field@lab.example",
    fields: [
      { name: "plan", label: "Plan", kind: "file" },
      { name: "story", label: "Story", kind: "long-text" },
    ],
  },
];
const plan = (bytes: number, name = "a.pdf") => new File([Buffer.alloc(bytes, "x")], name);
const health = async (server) => (await server.get("/health")).json();
const sizeOf = (files: string[]) => files.reduce((sum, file) => sum + statSync(file).size, 0);

function onDiskOf(megabytes: number) {
  const folders = newFolders({ forms });
  const env = withFaultyDisk({ DISK_FOLDER: folders.data, DISK_BYTES: String(megabytes * megabyte) });
  return serve({ ...folders, env });
}

/** Sends so many bytes of a file and no more. Resolves once the server holds them, or has answered. */
async function stall(server, bytes: number, from = "192.0.2.1") {
  const held = server.files("tmp");
  const headers = { "Content-Type": "multipart/form-data; boundary=b", "X-Forwarded-For": from };
  const upload = request(`${server.url}/api/forms/sampling`, { method: "POST", headers, agent: false });
  onTestFinished(() => void upload.destroy());
  let status: number | undefined;
  upload.on("error", () => undefined).on("response", ({ statusCode }) => (status = statusCode));
  upload.write('--b\r\nContent-Disposition: form-data; name="plan"; filename="a.pdf"\r\n\r\n');
  upload.write(Buffer.alloc(bytes, "x"));
  const arrived = () => sizeOf(server.files("tmp").filter((file) => !held.includes(file)));
  await eventually(() => expect(status !== undefined || arrived() > bytes - 100).toBe(true));
  return { status: status ?? "held", breakOff: () => upload.destroy() };
}

test("unfinished uploads count against their address, also once broken off, and keep no text out", async () => {
  const server = await serve({ manifest: { forms }, env: { INQUIRY_RATE_LIMIT: "2" } });
  const uploads = [await stall(server, 5000), await stall(server, 5000), await stall(server, 5000)];
  expect(uploads.map(({ status }) => status)).toEqual(["held", "held", 429]);
  for (const { breakOff } of uploads) breakOff();
  await eventually(() => expect(server.files("tmp")).toEqual([]));
  expect((await stall(server, 5000)).status).toBe(429);
  expect((await stall(server, 5000, "192.0.2.2")).status).toBe("held");
  const same = { "X-Forwarded-For": "192.0.2.1" };
  expect((await server.submit("sampling", { story: "No files." }, same)).status).toBe(200);
});

test("a finished upload counts once, a wrong one not at all, and none is written past the limit", async () => {
  const server = await serve({ manifest: { forms }, env: { INQUIRY_RATE_LIMIT: "2" } });
  const statuses = [];
  for (const name of ["a.exe", "b.exe", "a.pdf", "b.pdf"])
    statuses.push(
      (await server.submit("sampling", { plan: plan(10, name) }, { "X-Forwarded-For": "192.0.2.1" })).status,
    );
  expect([...statuses, (await stall(server, 5000)).status]).toEqual([400, 400, 200, 200, 429]);
});

test("one address holds 50 MB at most, and has it back afterwards", async () => {
  const server = await serve({ manifest: { forms } });
  const uploads = [];
  for (let count = 0; count < 6; count++) uploads.push(await stall(server, 9 * megabyte));
  expect(uploads.map(({ status }) => status)).toEqual([...Array(5).fill("held"), 429]);
  for (const { breakOff } of uploads) breakOff();
  await eventually(() => expect(server.files("tmp")).toEqual([]));
  expect((await stall(server, 9 * megabyte)).status).toBe("held");
});

test("all addresses together hold 500 MB at most, on a disk of any size", () => {
  const room = new UploadSpace(join(newFolders().root, "tells-no-size"));
  expect([room.take(500 * megabyte), room.take(1)]).toEqual([true, false]);
  room.release(1);
  expect(room.take(1)).toBe(true);
});

test("unfinished uploads from many addresses leave room for text, and health says so meanwhile", async () => {
  const server = await onDiskOf(40);
  expect(await health(server)).toMatchObject({ storage: "ok" });
  const uploads = [];
  for (const from of "12345") uploads.push(await stall(server, 4 * megabyte, `192.0.2.${from}`));
  expect(uploads.map(({ status }) => status)).toEqual(["held", "held", "held", 503, 503]);
  expect(await health(server)).toMatchObject({ responseCode: 200, storage: "low" });
  expect((await server.post(payload())).status).toBe(200);
  for (const { breakOff } of uploads) breakOff();
  await eventually(async () => expect(await health(server)).toMatchObject({ storage: "ok" }));
});

test("stored files stop short of the reserve, and the visitor is told what to do", async () => {
  const server = await onDiskOf(10);
  const answers = [];
  for (const story of "abcdefgh")
    answers.push(await server.submit("sampling", { story, plan: plan(megabyte) }));
  expect(answers.map(({ status }) => status)).toEqual([...Array(5).fill(200), 503, 503, 503]);
  expect((await answers[7].json()).errors.plan).toMatch(/without them and e-mail them to field@lab.example/);
  expect(sizeOf([...server.files(), ...server.files("tmp")])).toBeLessThan(9 * megabyte);
  expect((await server.submit("sampling", { story: "No files." })).status).toBe(200);
});

test("health notices a disk that something else has filled, before any inquiry fails", async () => {
  const server = await onDiskOf(40);
  writeFileSync(join(server.data, "backup"), Buffer.alloc(30 * megabyte));
  expect(await health(server)).toMatchObject({ storage: "low" });
});

test.each([
  ["has no room", () => onDiskOf(1)],
  [
    "fails though it seemed to have room",
    () => serve({ manifest: { forms }, wrapper: ["sh", "-c", 'ulimit -f 128 && exec "$@"', "sh"] }),
  ],
])("where the disk %s, a visitor without scripts gets the words behind the files back", async (_, start) => {
  const server = await start();
  const fields = { plan: [plan(megabyte), plan(megabyte, "b.pdf")], story: "All of it." };
  const answer = await server.submit("sampling", fields, { Accept: "text/html" });
  const page = JSDOM.fragment(await answer.text());
  expect([answer.status, page.querySelector("textarea").value]).toEqual([503, "All of it."]);
  expect(page.querySelector(".field-error").textContent).toContain("Files cannot be taken just now.");
  expect([await health(server), server.files("tmp")]).toMatchObject([{ storage: "low" }, []]);
});
