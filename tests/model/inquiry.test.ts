import { expect, test } from "vitest";
import { inquiryErrors, inquiryMailto, inquiryPayload } from "../../src/model/inquiry.ts";
import { frozenText } from "../support/content.ts";

const wording = JSON.parse(frozenText("inquiry.json"));
const values = {
  name: "Ann",
  company: "Co",
  address: "Here",
  email: "a@example.mu",
  phone: "call me",
  description: "Hello",
};
const faultsWith = (change) => Object.keys(inquiryErrors({ ...values, ...change }, wording));

test.each([
  "a+b@example.mu",
  " a@example.mu ",
  "\u200ba@example.mu\u00a0",
  "o'neil@sub.example.co.uk",
  "zoé@exämple.mu",
  "用户@例子.中国",
])("%j is an e-mail address", (email) => expect(faultsWith({ email })).toEqual([]));

test.each([
  "",
  "a",
  "a@",
  "a@example",
  "a b@example.mu",
  "a@@example.mu",
  "a@example..mu",
  "a@example.mu, b@example.mu",
  "a@example.mu\nBcc: x@example.mu",
])("%j is not", (email) => expect(faultsWith({ email })).toEqual(["email"]));

test("spaces and invisible marks alone count as empty", () => {
  expect(faultsWith({ name: " \t", description: "\u200b\n\u00a0" })).toEqual(["name", "description"]);
});

test("the payload has three keys, escapes every value and keeps line breaks", () => {
  const payload = inquiryPayload({ ...values, name: " <b>Ann ", description: 'a & "b"\r\nc' }, wording, {
    title: "List",
    items: ["USP <85>"],
  });
  expect(Object.keys(payload)).toEqual(["name", "company", "htmlContent"]);
  expect(payload.name).toBe("<b>Ann");
  for (const part of ["&lt;b&gt;Ann</p>", "a &amp; &quot;b&quot;<br>c</p>", "<li>USP &lt;85&gt;</li>"])
    expect(payload.htmlContent).toContain(part);
});

test("no value can add a field to the e-mail link", () => {
  const link = inquiryMailto(
    "desk@example.mu",
    { ...values, name: "x&bcc=spy@example.mu", phone: "+230 1" },
    wording,
    { title: "", items: [] },
  );
  expect([...new URL(link).searchParams.keys()]).toEqual(["subject", "body"]);
  expect(link).toContain("%2B230%201");
});
