import { expect, test } from "vitest";
import { defaultWording } from "../../src/core/site/wording.ts";
import { formErrors } from "../../src/model/inquiry/form-errors.ts";
import { inquiryForm } from "../../src/model/inquiry/form.ts";
import { mailtoOf } from "../../src/model/inquiry/letter.ts";
import { payloadOf } from "../../src/model/inquiry/payload.ts";

const wording = defaultWording.inquiry;
const form = inquiryForm(wording, "List");
const values = {
  name: "Ann",
  company: "Co",
  address: "Here",
  email: "a@example.mu",
  phone: "call me",
  description: "Hello",
};
const sent = (change, items = []) => ({
  answers: new URLSearchParams({ ...values, ...change }),
  files: [],
  items,
});
const faultsWith = (change) => [...formErrors(form, sent(change), wording).keys()];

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
  const payload = payloadOf(
    form,
    sent({ name: " <b>Ann ", description: 'a & "b"\r\nc' }, [{ name: "USP <85>" }]),
    wording,
  );
  expect(Object.keys(payload)).toEqual(["name", "company", "htmlContent"]);
  expect(payload.name).toBe("<b>Ann");
  for (const part of ["&lt;b&gt;Ann</p>", "a &amp; &quot;b&quot;<br>c</p>", "<li>USP &lt;85&gt;</li>"])
    expect(payload.htmlContent).toContain(part);
});

test("no value can add a field to the e-mail link", () => {
  const link = mailtoOf(
    "desk@example.mu",
    form,
    sent({ name: "x&bcc=spy@example.mu", phone: "+230 1" }),
    wording,
  );
  expect([...new URL(link).searchParams.keys()]).toEqual(["subject", "body"]);
  expect(link).toContain("%2B230%201");
});

test.each([
  ["number", ["3", "2,5", "-4", "1 200.5"], ["three", "3 kg", "1e9"]],
  ["date", ["2028-02-29"], ["2027-02-29", "5/3/2027", "2027"]],
  ["phone", ["+230 5000 0000 ext. 2"], ["none"]],
  ["choice", ["B é"], ["C", "A\nB é"]],
  ["consent", ["yes", "on"], ["false", " "]],
  ["text", ["x".repeat(500)], ["x".repeat(501)]],
])("a field of the kind %s takes %j, and not the others", (kind, good, bad) => {
  const own = {
    ...form,
    fields: [
      {
        name: "constructor",
        label: "A",
        kind,
        required: true,
        choices: kind === "choice" ? ["A", "B é "] : undefined,
      },
    ],
  };
  const isTaken = (answer: string) => formErrors(own, sent({ constructor: answer }), wording).size === 0;
  expect([...good, ...bad].filter(isTaken)).toEqual(good);
});
