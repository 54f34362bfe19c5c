import { once } from "node:events";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { backOffMs } from "../../src/server/inquiries/courier.ts";
import { customer, eventually, mailServer, payload, serve } from "./fixture.ts";

test("an inquiry arrives whole, for the site's contact, with the customer as Reply-To", async () => {
  const smtp = await mailServer();
  const server = await serve({ env: { SMTP_URL: smtp.url } });
  const { reference } = (await server.post(payload({}, [{ name: "Water" }, { name: "Air" }]))).json();
  const [mail] = await smtp.received(1);
  expect(mail).toMatchObject({ from: "desk@lab.example", to: ["desk@lab.example"] });
  expect(mail?.parsed.replyTo?.text).toBe(customer.email);
  expect(mail?.parsed.subject).toBe(`Inquiry from ${customer.name}, ${customer.company} [${reference}]`);
  expect(mail?.parsed.text).toContain(`Description: ${customer.description}\nQuote:\n- Water\n- Air`);
  expect(mail?.parsed.html).toContain("<p><strong>Company:</strong> Sel &amp; Mer &lt;Ltée&gt;</p>");
  expect(mail?.parsed.html).toContain("<ul><li>Water</li>\n<li>Air</li></ul>");

  await eventually(() => expect(server.files("delivered")).toHaveLength(1));
  expect(server.files()).toEqual([]);
  expect(readFileSync(`${server.files("delivered")[0]}`, "utf8")).toBe(mail?.raw);
});

test("two instances share one mail server, with a login and their own addresses", async () => {
  const smtp = await mailServer({ login: { user: "web@lab.example", password: "p@ss/w#rd" } });
  for (const instance of ["a", "b"]) {
    const INQUIRY_TO = `${instance}@lab.example, all@lab.example`;
    const server = await serve({ env: { SMTP_URL: smtp.url, INQUIRY_TO, INQUIRY_FROM: "web@lab.example" } });
    await server.post(payload());
  }
  const mails = await smtp.received(2);
  expect(mails.map(({ from, to }) => `${from} > ${to}`).sort()).toEqual([
    "web@lab.example > a@lab.example,all@lab.example",
    "web@lab.example > b@lab.example,all@lab.example",
  ]);
});

test("with the mail server down and then back, all are delivered once, across a restart too", async () => {
  const smtp = await mailServer();
  smtp.setDown(true);
  const env = { SMTP_URL: smtp.url };
  const first = await serve({ env });
  for (const name of ["A", "B", "C"]) expect((await first.post(payload({ name }))).status).toBe(200);
  await eventually(() => expect(first.output()).toContain("Trying again in 2 s"));
  expect((await first.get("/health")).json()).toMatchObject({ responseCode: 200, mail: "failing" });
  expect(await first.stop()).toBe(0);

  const second = await serve({ data: first.data, env });
  await second.post(payload({ name: "D" }));
  await eventually(() => expect(second.output()).toContain("Could not deliver"));
  smtp.setDown(false);
  await eventually(() => expect(second.files("delivered")).toHaveLength(4));
  expect(smtp.messages.map(({ parsed }) => parsed.headers.get("x-inquiry-name")).sort()).toEqual([..."ABCD"]);
  expect((await second.get("/health")).json()).toMatchObject({ mail: "ok" });
});

test("a message that is put off is kept and holds up no other, and the log quotes nobody", async () => {
  let isPicky = true;
  const smtp = await mailServer({
    inspect({ parsed }) {
      if (isPicky && parsed.subject?.includes("Zoë")) {
        throw Object.assign(new Error(`No mail from ${customer.email}`), { responseCode: 451 });
      }
    },
  });
  const server = await serve({ env: { SMTP_URL: smtp.url, TRUST_PROXY: "1" } });
  await server.post(payload(), { "X-Forwarded-For": "192.0.2.77" });
  await server.post(payload({ name: "Next" }));
  expect((await smtp.received(1))[0]?.parsed.subject).toContain("Next");
  isPicky = false;
  expect((await smtp.received(2))[1]?.parsed.subject).toContain("Zoë");

  await server.stop();
  expect(server.output()).toContain("EMESSAGE DATA 451");
  for (const personal of [...Object.values(customer), "192.0.2.77"])
    expect(server.output()).not.toContain(personal);
});

test("a visitor does not wait for the mail server", async () => {
  const gate = new EventTarget();
  const opened = once(gate, "open");
  const smtp = await mailServer({ inspect: async () => void (await opened) });
  const server = await serve({ env: { SMTP_URL: smtp.url } });
  expect((await server.post(payload())).status).toBe(200);
  expect(smtp.messages).toEqual([]);
  gate.dispatchEvent(new Event("open"));
  expect(await smtp.received(1)).toHaveLength(1);
});

test("the pause doubles up to five minutes", () => {
  expect([1, 2, 3, 9, 10, 5000].map(backOffMs)).toEqual([1000, 2000, 4000, 256_000, 300_000, 300_000]);
});
