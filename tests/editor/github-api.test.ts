import { getDefaultStore } from "jotai";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Api } from "../../src/editor/backends/github/api.ts";
import { delayNoteAtom } from "../../src/editor/state/transfer.ts";
import { minuteLimitMessage, minuteLimits } from "../support/github/minute-limits.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

const store = getDefaultStore();
const minute = 60_000;
const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
const limited = (headers = {}) => Response.json({ message: minuteLimitMessage }, { status: 403, headers });

/** Moves the stopped clock until the work has ended, and gives its value or its error's message. */
async function outcomeOf(work: Promise<unknown>) {
  const outcome = work.catch((error) => error.message);
  await vi.runAllTimersAsync();
  return outcome;
}

/** Stands in for the browser's uploads. `transmit` plays the network, and resolves to the answer's status. */
function uploadsGo(transmit: (progress: (part: number) => void) => Promise<number>) {
  class Upload extends EventTarget {
    upload = new EventTarget();
    response = Buffer.from("{}");
    status = 0;
    open() {}
    setRequestHeader() {}
    getAllResponseHeaders = () => "";
    abort = () => this.dispatchEvent(new Event("abort"));
    async send() {
      const progress = (loaded: number) =>
        this.upload.dispatchEvent(Object.assign(new Event("progress"), { loaded, total: 1 }));
      this.status = await transmit(progress);
      this.dispatchEvent(new Event(this.status ? "load" : "error"));
    }
  }
  vi.stubGlobal("XMLHttpRequest", Upload);
}

test("a large site is read and sent within the limits per minute", async () => {
  const [api, isWithinLimits, verdicts] = [new Api("a/b"), minuteLimits(), []];
  vi.stubGlobal("fetch", async () => verdicts.push(isWithinLimits("get blob")) && new Response("{}"));
  uploadsGo(async () => verdicts.push(isWithinLimits("post blob")) && 201);
  const calls = Array.from({ length: 1100 }, (_, index) =>
    api.call(index < 1000 ? "GET" : "POST", "/git/blobs"),
  );
  await vi.advanceTimersByTimeAsync(1000);
  expect(store.get(delayNoteAtom)).toContain("goes on by itself");
  expect(await outcomeOf(Promise.all(calls))).toHaveLength(1100);
  expect([verdicts.length, verdicts.includes(false), store.get(delayNoteAtom)]).toEqual([1100, false, ""]);
});

test.each([
  [{ "Retry-After": "30" }, 30_000],
  [{}, minute],
])(
  "a pause that GitHub asks for with %j holds back every call, and is waited out",
  async (headers, pause) => {
    const [api, start, times] = [new Api("a/b"), Date.now(), []];
    vi.stubGlobal("fetch", async () =>
      times.push(Date.now() - start) === 1 ? limited(headers) : new Response("1"),
    );
    const calls = [api.call("GET", ""), sleep(5000).then(() => api.call("GET", ""))];
    expect(await outcomeOf(Promise.all(calls))).toEqual([1, 1]);
    expect(times).toEqual([0, pause, pause]);
  },
);

test("a limit that does not lift is tried after ever longer pauses, and then reported", async () => {
  const [start, minutes] = [Date.now(), []];
  vi.stubGlobal("fetch", async () => minutes.push((Date.now() - start) / minute) && limited());
  expect(await outcomeOf(new Api("a/b").call("GET", ""))).toContain("asks for a pause");
  expect(minutes).toEqual([0, 1, 3, 7]);
});

test("an upload may take as long as it keeps moving, and tells how far it is", async () => {
  uploadsGo(async (progress) => {
    for (const part of [0.25, 0.5, 0.75, 1]) await sleep(1.5 * minute).then(() => progress(part));
    return 201;
  });
  const parts = [];
  expect(await outcomeOf(new Api("a/b").call("POST", "", {}, (part) => parts.push(part)))).toEqual({});
  expect(parts).toEqual([0.25, 0.5, 0.75, 1]);
});

test("so may a download", async () => {
  vi.stubGlobal("fetch", async (_url, { signal }) => {
    const bytes = [...Buffer.from('"µg"')];
    async function pull(stream) {
      await sleep(1.5 * minute);
      signal.throwIfAborted();
      return bytes.length > 0 ? stream.enqueue(Uint8Array.of(bytes.shift())) : stream.close();
    }
    return new Response(new ReadableStream({ pull }));
  });
  expect(await outcomeOf(new Api("a/b").call("GET", ""))).toBe("µg");
});

test.each([
  ["stalls", () => new Promise<number>(() => {}), "Nothing has moved"],
  ["is cut off", async () => 0, "cannot be reached"],
])("an upload that %s is called that", async (_what, transmit, words) => {
  uploadsGo(transmit);
  expect(await outcomeOf(new Api("a/b").call("POST", "", {}))).toContain(words);
});

test.each([
  [
    "github_pat_a",
    404,
    { message: "Not Found" },
    /waiting for approval.*resource owner is a .*classic token/,
  ],
  ["ghp_a", 404, { message: "Not Found" }, /^(?!.*approval).*scope “repo”.*accepted an invitation/],
  [
    "github_pat_a",
    200,
    { full_name: "a/b", permissions: { push: false } },
    /write access.*waiting for approval/,
  ],
  ["ghp_a", 403, { message: "`a` forbids access via a personal access token (classic)." }, /does not allow/],
])("the token %s, answered with %i %j, gets advice for its kind", async (token, status, body, advice) => {
  vi.stubGlobal("fetch", async () => Response.json(body, { status }));
  expect(await outcomeOf(new Api("a/b").signIn(token))).toMatch(advice);
});
