import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { expect, test } from "vitest";
import { labsite } from "../support/cli.ts";
import { withShortPauses } from "../support/serve.ts";
import { customer, eventually, listed, mailServer, payload, serve } from "./fixture.ts";

const nameOf = ({ parsed }) => parsed.headers.get("x-inquiry-name");
const refusal = (responseCode: number) => Object.assign(new Error("No"), { responseCode });
const health = async (server) => (await server.get("/health")).json();

test("a recipient who is put off gets the mail later, across a restart, and nobody gets it twice", async () => {
  const codes = { "b@lab.example": 451, "gone@lab.example": 550 };
  const smtp = await mailServer({ refuses: (address) => codes[address] });
  const env = { SMTP_URL: smtp.url, INQUIRY_TO: "a@lab.example, b@lab.example, gone@lab.example" };
  const first = await serve({ env });
  await first.post(payload());
  await eventually(() => expect(first.output()).toContain("RCPT TO 451. Trying again in 2 s"));
  expect(listed(first.data)).toMatchObject([{ delivered: false }]);
  await first.stop();

  delete codes["b@lab.example"];
  const second = await serve({ data: first.data, env });
  await eventually(() => expect(second.files("delivered")).toHaveLength(1));
  expect(smtp.messages.map(({ to }) => to)).toEqual([["a@lab.example"], ["b@lab.example"]]);
  expect(second.output()).toContain("refused some of INQUIRY_TO (EENVELOPE RCPT TO 550)");
  await eventually(() => expect(second.files("notes")).toEqual([]));
});

test("correcting INQUIRY_FROM frees the backlog, where the server judges the From header", async () => {
  const smtp = await mailServer({
    inspect({ parsed }) {
      if (parsed.from?.value[0]?.address !== "web@lab.example") throw refusal(554);
    },
  });
  const first = await serve({ env: { SMTP_URL: smtp.url, INQUIRY_FROM: "wrong@lab.example" } });
  for (const name of "ABC") await first.post(payload({ name }));
  await eventually(async () => expect(await health(first)).toMatchObject({ mail: "failing", setAside: 3 }));
  await first.stop();

  const env = { SMTP_URL: smtp.url, INQUIRY_FROM: "web@lab.example", INQUIRY_TO: "new@lab.example" };
  await serve({ data: first.data, env });
  const mails = await smtp.received(3);
  expect(mails.map(nameOf)).toEqual([..."ABC"]);
  expect(mails[0].parsed).toMatchObject({
    from: { value: [{ name: "Test & Lab" }] },
    to: { text: "new@lab.example" },
  });
  expect(mails[0].parsed.text).toContain(customer.description);
});

test.each([
  [{ INQUIRY_FROM: "web@mail.lab.example" }, "", "mail.lab.example"],
  [{ SITE_URL: "https://www.lab.example" }, "", "www.lab.example"],
  [{}, "?name=relay.lab.example", "relay.lab.example"],
])("with %j%s, the greeting names %s", async (env, query, name) => {
  const smtp = await mailServer();
  await (await serve({ env: { SMTP_URL: smtp.url + query, ...env } })).post(payload());
  expect((await smtp.received(1))[0].greeting).toBe(name);
});

test("a Reply-To that would need SMTPUTF8 stays out of the mail, and in its text and the listing", async () => {
  const smtp = await mailServer();
  const server = await serve({ env: { SMTP_URL: smtp.url } });
  for (const email of ["hélène@example.com", "jo@société.example"]) await server.post(payload({ email }));
  const [accented, plain] = await smtp.received(2);
  expect(accented.raw + plain.raw).toMatch(/^[\t\r\n -~]+$/);
  expect([accented.parsed.replyTo, plain.parsed.replyTo?.text]).toEqual([undefined, "jo@société.example"]);
  expect(accented.parsed.text).toContain("hélène@example.com");
  expect(listed(server.data)[0].email).toBe("hélène@example.com");
});

test.each([
  ["is refused for good", "inspect", "The mail server refused it (EMESSAGE DATA 550)."],
  ["makes the server hang up", "hangsUpOn", expect.stringMatching(/^The mail server hung up on it 4 times/)],
])("a message that %s is set aside, holds up no other, and can be sent again", async (_, how, problem) => {
  let isPicky = true;
  const dislikes = (mail) => isPicky && nameOf(mail) === "Odd";
  const smtp = await mailServer({
    [how]: (mail) => (how === "inspect" && dislikes(mail) ? Promise.reject(refusal(550)) : dislikes(mail)),
  });
  const server = await serve({ env: { SMTP_URL: smtp.url, ...withShortPauses } });
  for (const name of ["Odd", "Next"]) await server.post(payload({ name }));
  expect((await smtp.received(1)).map(nameOf)).toEqual(["Next"]);
  await eventually(async () => expect(await health(server)).toMatchObject({ mail: "ok", setAside: 1 }));
  const [odd] = listed(server.data);
  expect(odd).toMatchObject({ name: "Odd", delivered: false, problem });
  const run = (...args: string[]) => labsite(["inquiries", "--data", server.data, ...args]);
  expect((await run()).stdout).toMatch(/set aside {2}Odd,[^]*1 set aside\. --send-again/);

  isPicky = false;
  expect(await run("--send-again", "nothing")).toMatchObject({ status: 1 });
  expect((await run("--send-again", basename(odd.file))).stdout).toMatch(/^Put back 1 inquiry\./);
  expect((await smtp.received(2)).map(nameOf)).toEqual(["Next", "Odd"]);
  expect(await health(server)).not.toHaveProperty("setAside");
});

test("an empty or damaged file is listed, set aside and never mailed", async () => {
  const first = await serve();
  for (const name of ["Empty", "Cut", "Zeroed", "Sound"]) await first.post(payload({ name }));
  await first.stop();
  const [empty, cut, zeroed] = listed(first.data).map(({ file }) => file);
  truncateSync(empty, 0);
  truncateSync(cut, readFileSync(cut).length - 200);
  writeFileSync(zeroed, Buffer.alloc(3_000_000));
  const problems = () => listed(first.data).map(({ problem }) => problem);
  const expected = [...Array(3).fill("The file is empty or damaged."), undefined];
  expect(problems()).toEqual(expected);

  const smtp = await mailServer();
  const second = await serve({ data: first.data, env: { SMTP_URL: smtp.url } });
  await eventually(() => expect(second.files()).toEqual([]));
  expect([smtp.messages.map(nameOf), second.files("set-aside").length, problems()]).toEqual([
    ["Sound"],
    3,
    expected,
  ]);
});

test("a write that fails does not count towards the rate limit, and a 429 is logged once", async () => {
  const server = await serve({
    env: { INQUIRY_RATE_LIMIT: "1" },
    wrapper: ["sh", "-c", 'ulimit -f 16 && exec "$@"', "sh"],
  });
  const statuses = [];
  for (const description of ["word ".repeat(9000), "word ".repeat(9001), "A", "B", "C"]) {
    statuses.push((await server.post(payload({ description }))).status);
  }
  expect(statuses).toEqual([503, 503, 200, 429, 429]);
  await server.stop();
  expect(server.output().match(/gets 429/g)).toHaveLength(1);
});

test("Word's line break and hyphen keep words apart, from the form and from any other client", async () => {
  const server = await serve();
  const typed = "two\vsamples of E\x1ecoli\fplease\x07now";
  await server.post(payload({ description: typed }));
  await server.post({ name: "Jo\vRoy", company: "A", htmlContent: `<p>${typed}</p>` });
  const text = expect.stringContaining("two\nsamples of E-coli\nplease now");
  expect(listed(server.data)).toMatchObject([{ text }, { name: "Jo Roy", text }]);
});
