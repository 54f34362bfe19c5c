import { JSDOM } from "jsdom";
import { expect, test } from "vitest";
import { customer, listed, serve } from "./fixture.ts";

const email = "zoe@example.mu";
const sampling = {
  name: "sampling",
  title: "Sampling",
  to: "field@lab.example",
  fields: [
    { name: "email", label: "E-mail", kind: "email", required: true },
    { name: "volume", label: "Volume in litres", kind: "number" },
  ],
};
const withForm = () => serve({ manifest: { forms: [sampling] } });
const showing = (...fields: object[]) => JSON.stringify({ mailTitle: "Sampling", fields });

test("an answer that the form has no field for is kept as text, and so is its file", async () => {
  const server = await withForm();
  const plan = new File(["A plan"], "plan.pdf");
  await server.submit("sampling", { email, site: "<b>Tap</b>\n2", taps: ["Hot", "Cold"], empty: "", plan });
  await server.postForm({ ...customer, deadline: "Friday" });
  expect(listed(server.data)).toMatchObject([
    {
      text: `Sampling\nE-mail: ${email}\nsite: <b>Tap</b>\n2\ntaps: Hot; Cold\nplan: plan.pdf`,
      attachments: ["plan.pdf"],
    },
    { text: expect.stringContaining("\ndeadline: Friday") },
  ]);
});

test("an earlier form that is filled in wrongly comes back as it was, with every answer", async () => {
  const server = await withForm();
  const _form = showing(
    { name: "reply", label: "Your address", kind: "email", required: true },
    { name: "volume", label: "Volume in ml", kind: "number" },
  );
  const answer = await server.submit(
    "sampling",
    { _form, volume: "500", site: "Tap" },
    { Accept: "text/html" },
  );
  const form = new JSDOM(await answer.text()).window.document.querySelector("form");
  expect(form.querySelector(".field-error").textContent).toBe("Your address is required.");
  form.elements.reply.value = email;
  await server.submit(
    "sampling",
    Object.fromEntries([...form.elements].map(({ name, value }) => [name, value])),
  );
  expect(listed(server.data)).toMatchObject([
    { email, text: expect.stringContaining(`Your address: ${email}\nVolume in ml: 500\nsite: Tap`) },
  ]);
});

test("what a post says of its form cannot swell the mail, nor get a refused file through", async () => {
  const server = await withForm();
  const field = { name: "name", label: "Name", kind: "long-text", maxLength: 1e9 };
  await server.submit("sampling", { _form: showing(...Array(500).fill(field)), name: "x".repeat(5000) });
  const [{ name, text }] = listed(server.data);
  expect([name.length, text.match(/x{5000}/g).length]).toEqual([1000, 1]);

  const statusOf = async (...args) => (await server.submit(...args)).status;
  for (const _form of ["{", "[]", '{"fields":1}']) expect(await statusOf("sampling", { _form })).toBe(400);
  expect(await statusOf("a%0D%0ABcc", { _form: showing(field), name: "A" })).toBe(404);
  expect(await statusOf("sampling", { email, page: new File(["A"], "a.exe") }, { Accept: "text/html" })).toBe(
    400,
  );
  const flood = Object.fromEntries(Array.from({ length: 2001 }, (_, n) => [`f${n}`, "1"]));
  expect((await server.postForm({ ...customer, ...flood })).status).toBe(413);
  const foreign = await server.postForm(
    { _form: showing({ ...field, label: "Card number" }) },
    { Origin: "https://other.example" },
  );
  expect([foreign.status, foreign.text.includes("Card number")]).toEqual([403, false]);
  expect(server.files()).toHaveLength(1);
});
