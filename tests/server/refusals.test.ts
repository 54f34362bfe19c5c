import { expect, onTestFinished, test, vi } from "vitest";
import { RateLimit, subscriberOf } from "../../src/server/api/rate-limit.ts";
import { visitorAddress } from "../../src/server/http/visitor.ts";
import { payload, serve } from "./fixture.ts";

test("a faulty request is refused in the API's shape, and nothing is stored", async () => {
  const server = await serve();
  const post = (body: string | Buffer, headers = {}) =>
    server.send("/api/register", { method: "POST", body, headers });
  const huge = JSON.stringify({ ...payload(), htmlContent: "x".repeat(256 * 1024) });
  const cases: [ReturnType<typeof post>, number, string][] = [
    [post('{"name":'), 400, "not valid JSON"],
    [post(""), 400, "not valid JSON"],
    [post(Buffer.from(JSON.stringify(payload()), "latin1")), 400, "UTF-8"],
    [server.post(null), 400, "JSON object"],
    [server.post([payload()]), 400, "JSON object"],
    [server.post({ ...payload(), name: 7 }), 400, '"name" must be a string'],
    [server.post({ ...payload(), company: "  " }), 400, '"company" must not be empty'],
    [server.post({ name: "A", company: "B" }), 400, '"htmlContent" must be a string'],
    [server.post({ ...payload(), name: "x".repeat(1001) }), 400, "longer than 1000"],
    [post(huge), 413, "256 KB"],
    [post(huge, { "Transfer-Encoding": "chunked" }), 413, "256 KB"],
    [post("", { "Content-Length": "999999999" }), 413, "256 KB"],
    [server.post(payload(), { Origin: "https://other.example" }), 403, "other sites"],
    [server.post(payload(), { Origin: "http://localhost:1" }), 403, "other sites"],
    [server.post(payload(), { Origin: "null" }), 403, "other sites"],
    [server.post(payload(), {}, "/api/XYZ/customerInquiry"), 404, "No company"],
    [server.post(payload(), {}, "/api/other"), 404, "no such route"],
    [server.get("/api/register"), 405, "POST"],
  ];
  for (const [answer, responseCode, words] of cases) {
    const { status, json } = await answer;
    expect({ status, ...json() }).toEqual({
      status: responseCode,
      responseCode,
      message: expect.stringContaining(words),
    });
  }
  expect(server.files()).toEqual([]);
});

test("a body of exactly 256 KB is accepted, however deep its tags", async () => {
  const server = await serve();
  const body = { name: "A", company: "B", htmlContent: "<i>".repeat(87_000) };
  body.htmlContent += "x".repeat(256 * 1024 - JSON.stringify(body).length);
  expect((await server.post(body)).status).toBe(200);
});

test("the site's own pages may post, also through a proxy that hides the host", async () => {
  const server = await serve({ env: { SITE_URL: "https://www.lab.example" } });
  for (const headers of [
    { Origin: server.url },
    { Origin: "https://www.lab.example" },
    { Origin: "https://preview.example", "X-Forwarded-Host": "preview.example" },
    { Origin: "https://preview.example", "Sec-Fetch-Site": "same-origin" },
  ]) {
    expect((await server.post(payload(), headers)).json()).toEqual({
      responseCode: 200,
      reference: expect.any(String),
    });
  }
});

test("with no proxy, an address gets twenty inquiries, whatever it claims to forward", async () => {
  const server = await serve({ env: { TRUST_PROXY: "0" } });
  const send = (n: number) => server.post(payload({ name: `N${n}` }), { "X-Forwarded-For": `192.0.2.${n}` });
  for (let n = 1; n <= 20; n++) expect((await send(n)).status).toBe(200);
  const refused = await send(21);
  expect(refused.json()).toMatchObject({ responseCode: 429 });
  expect(refused.headers["retry-after"]).toMatch(/^\d+$/);
  expect(server.files()).toHaveLength(20);
  expect((await server.get("/home")).status).toBe(200);
});

test.each([
  ["203.0.113.5", "192.0.2.1", undefined, "203.0.113.5"],
  ["::ffff:127.0.0.1", "192.0.2.1", undefined, "192.0.2.1"],
  ["::1", "192.0.2.9, 192.0.2.1, 127.0.0.1", undefined, "192.0.2.1"],
  ["198.51.100.1", "192.0.2.1", undefined, "192.0.2.1"],
  ["127.0.0.1", "192.0.2.9, unknown", undefined, "127.0.0.1"],
  ["127.0.0.1", undefined, undefined, "127.0.0.1"],
  ["203.0.113.5", "192.0.2.9, 192.0.2.1, 192.0.2.2", 2, "192.0.2.1"],
  ["203.0.113.5", "192.0.2.1", 2, "203.0.113.5"],
])("a call from %s for %s, with TRUST_PROXY %s, counts as %s", (remoteAddress, forwarded, count, visitor) => {
  const socket = { remoteAddress, localAddress: "198.51.100.1" };
  expect(visitorAddress({ req: { header: () => forwarded }, env: { incoming: { socket } } }, count)).toBe(
    visitor,
  );
});

test.each(["", "1"])(
  "with TRUST_PROXY='%s', the address that a local proxy saw is counted",
  async (TRUST_PROXY) => {
    const server = await serve({ env: { TRUST_PROXY, INQUIRY_RATE_LIMIT: "1" } });
    const expected = {
      "192.0.2.1": 200,
      "192.0.2.2": 200,
      "198.51.100.9, 192.0.2.1": 429,
      "192.0.2.2:5000": 429,
      "::ffff:192.0.2.1": 429,
      "2001:db8::1": 200,
      "[2001:db8:0:0:ffff::2]:443": 429,
      "2001:db8:0:1::1": 200,
    };
    for (const [address, status] of Object.entries(expected)) {
      const answer = await server.post(payload(), { "X-Forwarded-For": address });
      expect([address, answer.status]).toEqual([address, status]);
    }
  },
);

test.each([
  ["::FFFF:c000:201", "192.0.2.1", true],
  ["2001:DB8::192.0.2.1", "2001:0db8:0:0:1::", true],
  ["fe80::1%br-0.1", "fe80::2", true],
  ["::ffff:192.0.2.1", "::ffff:192.0.2.2", false],
  ["2001:db8::1:0:0:0:1", "2001:db8::1", false],
  ["", "192.0.2.1", false],
])("whether %s and %s share a limit is %s", (one, other, isShared) => {
  expect(subscriberOf(one) === subscriberOf(other)).toBe(isShared);
});

test("each inquiry stops counting after ten minutes", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const limit = new RateLimit(2, "inquiries");
  const admit = () => limit.admit("192.0.2.1");
  admit();
  vi.advanceTimersByTime(9 * 60_000);
  admit();
  expect(admit).toThrow("in 60 seconds");
  vi.advanceTimersByTime(60_000);
  admit();
  expect(admit).toThrow("in 540 seconds");
});
