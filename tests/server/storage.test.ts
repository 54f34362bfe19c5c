import { readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { simpleParser } from "mailparser";
import { expect, test } from "vitest";
import { makeInquiryId } from "../../src/server/inquiries/archive.ts";
import { runs } from "../support/runs.ts";
import { customer, mailServer, payload, serve } from "./fixture.ts";

const unlimited = { INQUIRY_RATE_LIMIT: "0" };

test.each(["/api/register", "/api/LAB/customerInquiry"])("%s stores a private .eml file", async (path) => {
  const server = await serve();
  expect((await server.post(payload(), {}, path)).json()).toEqual({
    responseCode: 200,
    reference: expect.stringMatching(/^\w{4}-\w{4}$/),
  });
  const [file = ""] = server.files();
  expect(file).toMatch(/\d{8}T\d{9}Z-[0-9a-f]{16}\.eml$/);
  expect([file, dirname(file), server.data].map((each) => statSync(each).mode & 0o777)).toEqual([
    0o600, 0o700, 0o700,
  ]);
  const { text } = await simpleParser(readFileSync(file));
  for (const value of Object.values(customer)) expect(text).toContain(value);
});

test("a repeat is stored once: at the same moment and after a restart, but not after ten minutes", async () => {
  const first = await serve();
  const answers = await Promise.all(Array.from({ length: 10 }, () => first.post(payload())));
  expect(answers.map(({ status }) => status)).toEqual(Array(10).fill(200));
  await first.kill();

  const second = await serve({ data: first.data });
  expect((await second.post(payload())).status).toBe(200);
  expect(second.files()).toHaveLength(1);
  await second.kill();

  const [file = ""] = second.files();
  const older = makeInquiryId(new Date(Date.now() - 601_000), file.slice(-20, -4));
  renameSync(file, join(dirname(file), `${older}.eml`));
  const third = await serve({ data: first.data });
  await third.post(payload());
  await third.post(payload({ phone: "2" }));
  expect(third.files()).toHaveLength(3);
});

test("a disk that runs out in the middle of a write gives a failure and leaves nothing", async () => {
  // A limit on file size stops a write as a full disk does, and needs no privileges.
  const server = await serve({ wrapper: ["sh", "-c", 'ulimit -f 16 && exec "$@"', "sh"] });
  const long = payload({ description: "word ".repeat(9000) });
  for (const { json } of await Promise.all([server.post(long), server.post(long)])) {
    expect(json()).toEqual({
      responseCode: 503,
      message: "The inquiry could not be stored. Try again later.",
    });
  }
  expect([...server.files(), ...server.files("tmp")]).toEqual([]);
});

test("an inquiry that failed is stored when it is sent again, once the folder can be written", async () => {
  const server = await serve();
  rmSync(server.data, { recursive: true });
  writeFileSync(server.data, "in the way");
  expect((await server.post(payload())).status).toBe(503);
  expect((await server.get("/health")).json()).toMatchObject({ responseCode: 503, storage: "failing" });
  expect((await server.get("/home")).status).toBe(200);

  rmSync(server.data);
  expect((await server.get("/health")).status).toBe(200);
  expect((await server.post(payload())).status).toBe(200);
  expect(server.files()).toHaveLength(1);
});

const inquiries = runs(100, 500);

test(`of ${inquiries} concurrent inquiries, SIGKILL loses no acknowledged one and leaves none half-written`, async () => {
  const server = await serve({ env: unlimited });
  const descriptionOf = (n: number) => `${`Sample ${n} é. `.repeat(300)}End of ${n}.`;
  const acknowledged: number[] = [];
  await Promise.allSettled(
    Array.from({ length: inquiries }, async (_, n) => {
      const { status } = await server.post(payload({ name: `N${n}`, description: descriptionOf(n) }));
      if (status === 200 && acknowledged.push(n) === inquiries / 10) await server.kill();
    }),
  );
  expect(acknowledged.length).toBeGreaterThanOrEqual(inquiries / 10);
  expect(await server.stop()).toBeNull();

  const stored = server.files().length;
  const smtp = await mailServer();
  const restarted = await serve({ data: server.data, env: { SMTP_URL: smtp.url } });
  expect(restarted.files("tmp")).toEqual([]);
  const numbers = (await smtp.received(stored)).map(({ parsed }) => {
    const n = Number(/N(\d+),/.exec(`${parsed.subject}`)?.[1]);
    expect(parsed.text).toContain(descriptionOf(n));
    expect(parsed.html).toContain(`${descriptionOf(n)}</p>`);
    return n;
  });
  expect(numbers).toEqual(expect.arrayContaining(acknowledged));
  expect(new Set(numbers).size).toBe(numbers.length);
});
