import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { HtmlValidate } from "html-validate";
import { JSDOM } from "jsdom";
import { simpleParser } from "mailparser";
import { expect, test } from "vitest";
import { customer, serve } from "./fixture.ts";

const filled = { ...customer, page: "/contact" };

function read(html: string) {
  const { document, FormData } = new JSDOM(html).window;
  const { _homepage: _trap, _form, ...values } = Object.fromEntries(new FormData(document.forms[0]));
  return { document, values };
}

test("a form posted without scripts is stored like any inquiry, and returns to its page", async () => {
  const server = await serve({ manifest: { basePath: "/lab" } });
  const description = customer.description.replaceAll("\n", "\r\n");
  expect(await server.postForm({ ...filled, description, page: "/services/qualité" })).toMatchObject({
    status: 303,
    headers: { location: "/lab/services/qualit%C3%A9#inquiry_sent" },
  });
  await server.postForm({ ...filled, _from: "/home" });
  expect(server.files()).toHaveLength(1);
  expect((await simpleParser(readFileSync(`${server.files()[0]}`))).replyTo?.text).toBe(customer.email);
});

test("a form that names no page of the site is thanked on the spot", async () => {
  const server = await serve();
  const pages = ["", "//contact", "/\\contact", "https://other.example", "/nothing", "/404", "/old"];
  for (const page of pages) {
    const { status, text } = await server.postForm({ ...filled, page, name: `From ${page}` });
    expect([page, status, text]).toEqual([page, 200, expect.stringContaining("Thank you.")]);
  }
  expect(server.files()).toHaveLength(pages.length);
});

test("a faulty form comes back with its messages and every word", async () => {
  const server = await serve();
  const sent = {
    ...filled,
    name: '"><script>alert(1)</script>',
    company: "  ",
    email: "zoe@",
    description: "\n</textarea><b>&amp;",
    page: '"><b>',
  };
  const { status, text } = await server.postForm(sent);
  const { document, values } = read(text);
  expect(status).toBe(400);
  expect(values).toEqual(sent);
  expect(document.querySelector("script, b")).toBeNull();
  const messages = [...document.querySelectorAll("[aria-invalid]")].map(
    (input) => document.getElementById(input.getAttribute("aria-describedby"))?.textContent,
  );
  expect(messages).toEqual(["Company is required.", "Email is required."]);
  expect(document.querySelector("[autofocus]")?.name).toBe("company");
  const validator = new HtmlValidate({ extends: ["html-validate:standard", "html-validate:a11y"] });
  expect((await validator.validateString(text)).results.flatMap((result) => result.messages)).toEqual([]);
  expect(server.files()).toEqual([]);
});

test("a text over the size limit comes back uncut", async () => {
  const server = await serve();
  const description = "x".repeat(300_000);
  const { status, text } = await server.postForm({ ...filled, description });
  expect([status, read(text).values.description === description]).toEqual([413, true]);
  expect(text).toContain("Shorten this to 10000 characters. It has 300000.");
});

test("a refused or failed form comes back with the phone, the e-mail and every word", async () => {
  const server = await serve({ env: { INQUIRY_RATE_LIMIT: "1" } });
  rmSync(server.data, { recursive: true });
  writeFileSync(server.data, "in the way");
  const answers = [
    await server.postForm(filled, { Origin: "https://other.example" }),
    await server.postForm(filled, {}, "/api/XYZ/customerInquiry"),
    await server.postForm(filled),
  ];
  rmSync(server.data);
  await server.postForm(filled);
  answers.push(await server.postForm(filled));
  expect(answers.map(({ status }) => status)).toEqual([403, 404, 503, 429]);
  for (const { status, text, headers } of answers) {
    const { document, values } = read(text);
    expect(values).toEqual(filled);
    expect(document.querySelector("[role=alert]")?.textContent).toContain(
      status === 429 ? "send it in 10 min" : "It could not be sent.",
    );
    expect([...document.querySelectorAll("[role=alert] a")].map(String)).toEqual([
      "tel:+2305550100",
      "mailto:desk@lab.example",
    ]);
    expect(headers["cache-control"]).toBe("no-store");
  }
});
