import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { withShortPauses } from "../support/serve.ts";
import { customer, eventually, labsite, listed, mailServer, serve } from "./fixture.ts";

const forms = [
  {
    name: "sampling",
    title: "Sampling",
    fields: [
      { name: "email", label: "E-mail", kind: "email" },
      { name: "story", label: "Story", kind: "long-text" },
      { name: "plan", label: "Plan", kind: "file" },
    ],
  },
];
const plan = Buffer.alloc(300_000, "A plan\r\n\0");
const answers = { email: customer.email, story: customer.description, plan: new File([plan], "<b>é.pdf") };
const refusal = (responseCode: number) => Object.assign(new Error("Too large"), { responseCode });
const isLarge = ({ raw }) => raw.length > 100_000;
const refusesLarge = { inspect: (mail) => (isLarge(mail) ? Promise.reject(refusal(552)) : undefined) };

async function sentThrough(SMTP_URL: string, env = {}) {
  const server = await serve({ manifest: { forms }, env: { SMTP_URL, ...withShortPauses, ...env } });
  const { reference } = await (await server.submit("sampling", answers)).json();
  const run = (...args: string[]) => labsite(["inquiries", "--data", server.data, ...args], {}, server.root);
  return { server, reference, run };
}

test.each([
  ["refuses", refusesLarge],
  ["hangs up on", { hangsUpOn: isLarge }],
])("a mail server that %s a large mail gets it without the files, saying where they are", async (_, how) => {
  const smtp = await mailServer(how);
  const { server, reference } = await sentThrough(smtp.url);
  await eventually(() => expect(server.files()).toEqual([]));
  expect(smtp.messages).toHaveLength(1);
  const [{ parsed }] = smtp.messages;
  expect(parsed).toMatchObject({
    attachments: [],
    subject: `Sampling from ${customer.email} [${reference}]`,
    replyTo: { text: customer.email },
  });
  expect(parsed.text).toContain(`with its files: <b>é.pdf. They are safe on the website's server, in `);
  for (const words of [server.files("delivered")[0], `--save-files ${reference}`, customer.description])
    expect(parsed.text).toContain(words);
  expect(parsed.html).not.toContain("<b>");
  expect(listed(server.data)).toMatchObject([{ delivered: true, filesNotMailed: true }]);
});

test("so does one that breaks in with its refusal while the mail is still coming", async () => {
  const mails: string[] = [];
  const smtp = createServer((socket) => {
    let mail: string | undefined;
    socket.on("error", () => undefined).write("220 Here\r\n");
    socket.on("data", (chunk) => {
      if (socket.writableEnded) return;
      if (mail === undefined) {
        if (String(chunk).startsWith("DATA")) mail = "";
        socket.write(mail === "" ? "354 Go on\r\n" : "250 Yes\r\n");
      } else if ((mail += chunk).length > 20_000) socket.end("552 5.3.4 Message too big\r\n");
      else if (mail.endsWith("\r\n.\r\n")) {
        mails.push(mail);
        mail = undefined;
        socket.write("250 Taken\r\n");
      }
    });
  });
  await once(smtp.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void smtp.close());
  const { server } = await sentThrough(`smtp://127.0.0.1:${smtp.address().port}`);
  await eventually(() => expect(server.files()).toEqual([]));
  expect(mails).toEqual([expect.stringContaining("would not take this message")]);
});

test("files that were not mailed are not deleted until they have been saved", async () => {
  const { server, reference, run } = await sentThrough((await mailServer(refusesLarge)).url);
  await eventually(() => expect(server.files()).toEqual([]));
  expect(run().stdout).toContain(`It was mailed without its files. --save-files ${reference}`);
  const deleteAll = () => run("--delete-delivered-before", "2999-01-01").stdout;
  expect(deleteAll()).toMatch(new RegExp(`^Deleted 0 .*\nKept ${reference}, whose files were not mailed`));

  expect(run("--save-files", "Sampling").stderr).toContain("No inquiry has the reference 'Sampling'.");
  expect(run("--save-files", reference.toLowerCase()).stdout).toBe(`${join(reference, "1-_b_é.pdf")}\n`);
  const folder = join(server.root, reference);
  expect(readFileSync(join(folder, readdirSync(folder)[0])).equals(plan)).toBe(true);
  expect(run("--save-files", reference).stderr).toContain("is here already");
  expect(deleteAll()).toMatch(/^Deleted 1 .*\n$/);
});

test("a mail that is refused whatever its size is set aside, and goes later with its files", async () => {
  let isPicky = true;
  const smtp = await mailServer({ inspect: () => (isPicky ? Promise.reject(refusal(554)) : undefined) });
  const { server, run } = await sentThrough(smtp.url);
  await eventually(() => expect(server.files("set-aside")).toHaveLength(1));
  isPicky = false;
  run("--send-again", "all");
  expect((await smtp.received(1))[0].parsed.attachments).toHaveLength(1);
  expect(listed(server.data)[0]).not.toHaveProperty("filesNotMailed");
});

test("a recipient who is put off meanwhile gets it later, and nobody gets it twice", async () => {
  let tries = 0;
  const smtp = await mailServer({
    ...refusesLarge,
    refuses: (address) => (address === "b@lab.example" && ++tries <= 2 ? 451 : undefined),
  });
  const { server } = await sentThrough(smtp.url, { INQUIRY_TO: "a@lab.example, b@lab.example" });
  await eventually(() => expect(server.files()).toEqual([]));
  expect(smtp.messages.map(({ to }) => to)).toEqual([["a@lab.example"], ["b@lab.example"]]);
  expect(listed(server.data)).toMatchObject([{ filesNotMailed: true }]);
});
