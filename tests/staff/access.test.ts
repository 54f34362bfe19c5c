import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { staffPaths } from "../../src/model/api/staff.ts";
import { createStaffApp } from "../../src/staff/app.tsx";
import { labsite } from "../support/cli.ts";
import { projectRoot } from "../support/content.ts";
import { clientOf, emailOf, startStaffSite } from "../support/staff.ts";

const roles = ["editor", "publisher", "desk", "owner"];
let site: Awaited<ReturnType<typeof startStaffSite>>;
const people = {};

beforeAll(async () => {
  site = await startStaffSite();
  for (const role of roles) people[role] = await site.person(role, role);
}, 120_000);
afterAll(() => site.stop());

const [anyone, editors, publishers, owners] = [
  ["nobody", ...roles],
  ["editor", "publisher", "owner"],
  ["publisher", "owner"],
  ["owner"],
];

const readers = ["desk", "owner"];

/** Who may use each route. */
const routes: Record<string, string[]> = {
  "GET /assets/inter.woff2": anyone,
  "GET /sign-in": anyone,
  "POST /sign-in": anyone,
  "POST /sign-out": anyone,
  "GET /": roles,
  "GET /people": owners,
  "POST /people": owners,
  "GET /inbox": readers,
  "GET /inbox/summary": readers,
  "GET /inbox/export": readers,
  "POST /inbox/send-again": readers,
  "GET /inbox/:id": readers,
  "POST /inbox/:id": readers,
  "GET /inbox/:id/sheet": readers,
  "GET /inbox/:id/files/:number": readers,
  "GET /inbox/erasure": owners,
  "POST /inbox/erasure": owners,
  "GET /inbox/settings": owners,
  "POST /inbox/settings": owners,
  "GET /api/launch": editors,
  "GET /edit": editors,
  "GET /edit/": editors,
  "GET /assets/editor/*": editors,
  "GET /api/me": editors,
  "GET /api/work": editors,
  "GET /api/listing": editors,
  "POST /api/contents": editors,
  "POST /api/upload": editors,
  "GET /api/proposals": editors,
  "POST /api/proposals": editors,
  "GET /api/review": editors,
  "GET /api/progress": editors,
  "GET /api/history": editors,
  "POST /api/withdraw": editors,
  "POST /api/publish": publishers,
  "POST /api/send-back": publishers,
};

test("the table has every route", () => {
  const app = createStaffApp({ url: "http://localhost", settings: {} }, {}, { approvals: { all: () => [] } });
  const served = app.routes
    .filter(({ method }) => method !== "ALL")
    .map(({ method, path }) => `${method} ${path}`);
  expect([...new Set(served)].toSorted()).toEqual(Object.keys(routes).toSorted());
});

test.each(Object.entries(routes))("%s is for %j, and for no other origin", async (route, allowed) => {
  const [method, pattern] = route.split(" ");
  const path = pattern.replace(/\*|:\w+/g, "1");
  const init = { method, body: method === "POST" ? "{}" : undefined };
  const foreign = [
    { origin: site.server().url },
    { origin: "null" },
    { origin: `${site.url}.lab.example` },
    ...["same-site", "cross-site"].map((sender) => ({
      origin: "",
      "sec-fetch-site": sender,
      "sec-fetch-dest": "iframe",
    })),
  ];
  for (const headers of foreign)
    expect((await people.owner.request(path, { ...init, headers })).status).toBe(403);

  const admitted = [];
  for (const role of anyone) {
    // Signing out would end the session that the other routes are tried with.
    const client = role === "nobody" || path === staffPaths.signOut ? clientOf(site.url) : people[role];
    const { status, headers } = await client.request(path, init);
    const isTurnedAway =
      [401, 403].includes(status) || (status === 302 && headers.get("location").startsWith("/sign-in?"));
    expect(status).toBeLessThan(500);
    if (!isTurnedAway) admitted.push(role);
  }
  expect(admitted).toEqual(allowed);

  const publicAnswer = await fetch(site.server().url + path, {
    ...init,
    redirect: "manual",
    headers: { cookie: people.owner.cookie },
  });
  expect([path === "/" ? 404 : publicAnswer.status, publicAnswer.headers.get("set-cookie")]).toEqual([
    expect.toBeOneOf([404, 405]),
    null,
  ]);
});

test("a stranger is answered as staff are, is mailed nothing, and cannot sign up", async () => {
  const stranger = clientOf(site.url);
  async function answersFor(name: string) {
    const email = emailOf(name);
    const asked = await stranger.postForm("/sign-in", { email });
    const guessed = await stranger.postForm("/sign-in", { email, code: "0000000" });
    const all = [
      asked.status,
      asked.headers.get("location"),
      await stranger.page(asked.headers.get("location")),
      guessed.status,
      await guessed.text(),
    ];
    return JSON.stringify(all).replaceAll(`${name}@`, "").replaceAll(`${name}%40`, "");
  }
  const unknown = await answersFor("nobody");
  await site.codeAfter("desk", async () => expect(await answersFor("desk")).toBe(unknown));
  expect(site.mailsTo("nobody")).toEqual([]);
  expect((await stranger.request("/api/auth/sign-up/email", { method: "POST" })).status).toBe(401);
  expect(await site.staff("list")).not.toContain("nobody");
});

test("a code works once and for five tries, and guessing is stopped for known and unknown alike", async () => {
  await site.add("Gina", "desk");
  const stranger = clientOf(site.url);
  const attempt = async (name: string, code: string) =>
    (await stranger.postForm("/sign-in", { email: emailOf(name).toUpperCase(), code })).status;
  const first = await site.staff("code", emailOf("Gina"));
  expect(first).toMatch(/^\d{6}$/);
  expect([
    await attempt("Gina", ` ${first.slice(0, 3)} ${first.slice(3)}`),
    await attempt("Gina", first),
  ]).toEqual([303, 400]);
  const second = await site.staff("code", emailOf("Gina"));
  for (let guess = 0; guess < 5; guess++) await attempt("Gina", `x${guess}`);
  expect(await attempt("Gina", second)).toBe(400);
  for (const name of ["Gina", "Unknown"]) {
    await Promise.all(Array.from({ length: 10 }, () => attempt(name, "000000x")));
    expect(await attempt(name, "123456")).toBe(429);
  }
});

test("a session lasts 30 days and a restart, and a change of people holds at once", async () => {
  const form = (action: string, ...more: string[][]) =>
    people.owner.postForm("/people", [["action", action], ["email", emailOf("Hugo")], ...more]);
  expect((await form("add")).status).toBe(400);
  await form("add", ["role", "editor"], ["name", "Hugo <b>"]);
  const code = await site.staff("code", emailOf("Hugo"));
  const answer = await clientOf(site.url).postForm("/sign-in?next=//elsewhere.example", {
    email: emailOf("Hugo"),
    code,
  });
  expect(answer.headers.get("location")).toBe("/");
  expect(answer.headers.get("set-cookie")).toMatch(/Max-Age=2592000; Path=\/; HttpOnly; SameSite=Lax/);
  const hugo = clientOf(site.url, answer.headers.get("set-cookie").split(";")[0]);
  await site.restart();
  expect(await hugo.call(staffPaths.me)).toMatchObject({ name: "Hugo b", mayPublish: false });
  await form("change", ["role", "publisher"]);
  expect(await hugo.call(staffPaths.me)).toMatchObject({ mayPublish: true });
  expect(
    (await hugo.request(staffPaths.me, { headers: { "X-Labsite-Person": emailOf("editor") } })).status,
  ).toBe(401);
  await form("remove");
  expect(await hugo.call(staffPaths.me)).toMatchObject({ responseCode: 401 });
  await form("add", ["role", "editor"]);
  expect(await hugo.call(staffPaths.me)).toMatchObject({ responseCode: 401 });
  expect((await people.owner.postForm("/people", { action: "remove", email: emailOf("owner") })).status).toBe(
    400,
  );
  expect(site.server().output()).not.toContain("@lab.example");
});

test.each([
  [["add", "a@lab.example"], 2, "--role"],
  [["add", "a@lab.example", "--role", "boss"], 2, "editor"],
  [["add", "a", "--role", "desk"], 2, "not an e-mail address"],
  [["code", "a@lab.example"], 1, "not among the staff"],
  [["remove", "a@lab.example"], 1, "not among the staff"],
])("staff %j ends with %i", async (args, status, words) => {
  expect(await labsite(["staff", ...args, "--data", site.data])).toMatchObject({
    status,
    stdout: "",
    stderr: expect.stringContaining(words),
  });
});

test("serve loads nothing of the staff listener unless it is asked for one", () => {
  const [lib] = readdirSync(join(projectRoot, "lib"), { recursive: true, encoding: "utf8" }).filter((path) =>
    /(^|\/)serve-[\w-]+\.mjs$/.test(path),
  );
  const loaded = new Set([join(projectRoot, "lib", lib)]);
  for (const file of loaded)
    for (const [, next] of readFileSync(file, "utf8").matchAll(/(?:from|import) ?"(\.\.?\/[^"]+\.mjs)"/g))
      loaded.add(join(file, "..", next));
  expect(loaded.size).toBeGreaterThan(3);
  expect([...loaded].filter((file) => /libsql|labsite-staff/.test(readFileSync(file, "utf8")))).toEqual([]);
});
