import { readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import fc from "fast-check";
import { simpleParser } from "mailparser";
import { expect, test } from "vitest";
import { defaultWording } from "../../src/core/site/wording.ts";
import { inquiryForm } from "../../src/model/inquiry/form.ts";
import { overrideWording } from "../../src/model/content/wording.ts";
import type { InquiryPayload } from "../../src/model/inquiry/protocol.ts";
import { composeMessage } from "../../src/server/inquiries/message.ts";
import { readPayload } from "../../src/server/inquiries/read-payload.ts";
import { referenceOf } from "../../src/server/inquiries/reference.ts";
import { customer, manifest, payload, serve } from "./fixture.ts";

fc.configureGlobal({ seed: 1 });

const envelope = { from: "web@lab.example", to: ["desk@lab.example"] };

const id = "20250304T210000123Z-0123456789abcdef";
const inquiry = overrideWording(defaultWording.inquiry, manifest.inquiry);
const site = { ...manifest, inquiry };

function compose(sent: Partial<InquiryPayload>) {
  const read = readPayload({ ...payload(), ...sent }, site);
  const letter = { ...read, form: inquiryForm(inquiry, ""), suspicions: [], uploads: [] };
  return buffer(composeMessage(id, letter, site, envelope));
}

const mailOf = async (sent: Partial<InquiryPayload>) => simpleParser(await compose(sent));

test("the stored mail keeps the words and loses every script, image, link and form", async () => {
  const server = await serve();
  const htmlContent = `<style>p { background: url(//x.example) }</style><script>alert(1)</script>
    <p onclick="alert(1)" style="color: red">Hello <img src="//x.example/p.gif"><a href="javascript:alert(1)">there</a></p>
    <form action="//x.example"><input name="password"></form><svg onload="alert(1)"></svg><meta http-equiv="refresh">`;
  await server.post({ ...payload(), htmlContent });
  const mail = await simpleParser(readFileSync(`${server.files()[0]}`));
  expect(mail.html).toContain("<p>Hello there</p>");
  expect(`${mail.html}${mail.text}`).not.toMatch(/alert|x\.example|form|input|img|style|meta/);
});

test("whatever the HTML, the mail has only plain tags with no attributes", async () => {
  const pieces = [
    "<",
    ">",
    "</",
    "<!--",
    "-->",
    '"',
    "=",
    " ",
    "&lt;",
    "&#60;",
    "\0",
    "a@b",
    "img",
    "script",
    "p",
    "b",
    "<title>",
    "<svg>",
  ];
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...pieces), { size: "large" }), async (parts) => {
      const { html } = await mailOf({ htmlContent: parts.join("") });
      expect(String(html).replace(/<\/?(p|br|strong|ul|li)>/g, "")).not.toMatch(/[<>]/);
    }),
  );
});

test("whatever a visitor types arrives as typed", async () => {
  const lines = fc.array(
    fc.string({
      unit: fc.oneof(
        fc.constantFrom(..."<>&\"'=. "),
        fc.string({ unit: "grapheme", minLength: 1, maxLength: 1 }),
      ),
    }),
  );
  await fc.assert(
    fc.asyncProperty(lines, async (typed) => {
      const description = `[${typed.join("\n")}]`;
      expect((await mailOf(payload({ description }))).text).toContain(description);
    }),
  );
});

test.each([
  "Eve\r\nBcc: eve@example.com",
  "Eve\n\n<script>",
  "=?utf-8?Q?Eve=0D=0ABcc:_eve@example.com?=",
  "é".repeat(1000),
  "x".repeat(1000),
])("a name adds no header and no overlong line (%#)", async (name) => {
  const keysOf = ({ headerLines }: { headerLines: readonly { key: string }[] }) =>
    headerLines.map(({ key }) => key);
  const raw = await compose({ name, company: name });
  const mail = await simpleParser(raw);
  expect(keysOf(mail)).toEqual(keysOf(await mailOf({})));
  const oneLine = name.replace(/\s+/g, " ");
  expect(mail.subject).toBe(`Inquiry from ${oneLine}, ${oneLine} [${referenceOf(id)}]`);
  expect(String(raw)).not.toMatch(/.{999}/);
});

test.each([
  "<p><b>E-mail:</b> jo@example.com</p>",
  "Name: Jo<br>Email: jo@example.com<br/>Description: Hi<br>Email: eve@example.com",
  "Name: Jo\nEmail: <jo@example.com>\nDescription: Hi",
  '<ul>\n  <li>Name: Jo\n  <li>Email address : <a href="mailto:jo@example.com">jo&#64;example.com</a></ul>',
  "<table><tr>\n<th>Email</th>\n<td>jo@example.com</td>\n</tr></table>",
])("another client's HTML gives its address: %j", async (htmlContent) => {
  expect((await mailOf({ htmlContent })).replyTo?.text).toBe("jo@example.com");
});

test.each(["name", "company", "address", "phone", "description"])(
  "the %s cannot set Reply-To",
  async (field) => {
    for (const typed of [
      "Email: eve@example.com",
      "x\nEmail: eve@example.com\nDescription: x",
      "</p><p><strong>Email:</strong> eve@example.com</p>",
    ]) {
      expect((await mailOf(payload({ [field]: typed }))).replyTo?.text).toBe(customer.email);
    }
  },
);

test.each([
  "<p>Email: jo@example.com, eve@example.com</p>",
  "<p>Email: eve@example.com</p><p>Email: jo@example.com</p>",
  "<p>Name: Jo</p><p>Description: Hi<br>Email: eve@example.com</p>",
  "<p>Email: none</p><p>Address: x<br>Email: eve@example.com</p>",
])("in doubt there is no Reply-To: %j", async (htmlContent) => {
  expect((await mailOf({ htmlContent })).replyTo).toBeUndefined();
});
