import { expect, test } from "vitest";
import { frozenContent, type Overrides, siteOf } from "../support/content.ts";
import { reportOn, smallSite, withBlock } from "./small-site.ts";

const field = (name: string, more = {}) => ({ name, label: "A", kind: "text", ...more });
const form = (...fields: object[]) => ({
  ...withBlock({ type: "form", form: "forms/a.json" }),
  "forms/a.json": { title: "A", fields },
});

test.each<[string, Overrides, RegExp]>([
  [
    "a form that is not there",
    withBlock({ type: "form", form: "forms/b.json" }),
    /error: There is no form called/,
  ],
  [
    "an unknown kind",
    form(field("a", { kind: "e-mail" })),
    /error: "kind" cannot be[^]*Did you mean "email"/,
  ],
  ["a choice with no choices", form(field("a", { kind: "choice" })), /error: .* needs "choices"/],
  ["misspelt choices", form(field("a", { kind: "choice", choises: ["A"] })), /Did you mean "choices"/],
  ["choices on a text", form(field("a", { choices: ["A"] })), /error: .* shows no choices/],
  [
    "a choice twice",
    form(field("a", { kind: "choices", choices: ["A", "A"] })),
    /error: "A" is offered twice/,
  ],
  ["a name twice", form(field("a"), field("a")), /error: This form has a field called "a" already/],
  ["a name that is taken", form(field("page")), /error: Every form sends "page"/],
  [
    "one of the six again",
    { "inquiry.json": { moreFields: [field("email")] } },
    /error: This form has a field called "email"/,
  ],
  [
    "a dead link in the help",
    form(field("a", { help: "[A](/nowhere)" })),
    /forms\/a.json.* error: There is no page/,
  ],
  [
    "a wrong recipient",
    { ...form(), "forms/a.json": { title: "A", to: "quality", fields: [field("a")] } },
    /error: "to" cannot be/,
  ],
  ["a name with a space", { "forms/my form.json": {} }, /error: A form's name[^]*forms\/my-form.json/],
  ["the inquiry form's name", { "forms/inquiry.json": {} }, /error: .* belongs to the inquiry form/],
  [
    "a form that no page shows",
    { "forms/a.json": form(field("a"))["forms/a.json"] },
    /warning: This file is unused/,
  ],
])("%s is one problem", async (_, overrides, message) => {
  expect(await reportOn(overrides)).toEqual([expect.stringMatching(message)]);
});

test("a form that only a draft shows is not published", async () => {
  const site = await siteOf(
    smallSite({ ...form(field("a")), ...withBlock({ type: "form", form: "forms/a.json", draft: true }) }),
  );
  expect(site.forms).toEqual([]);
});

test("every test, part and kit is offered under a lasting id, a full name, and what it was called before", async () => {
  const { offers } = await siteOf(
    frozenContent({ "redirects.json": { redirects: [{ from: "/kits", to: "/water-test-kits" }] } }),
  );
  const offer = (id: string) => offers.find((each) => each.id === id);
  expect(offer("/water-test-kits#basic")).toEqual({
    id: "/water-test-kits#basic",
    name: "Basic Kit (Water Test Kits)",
    within: "/water-test-kits",
    formerly: ["Basic Kit", "/kits#basic"],
    needs: [],
  });
  expect(offer("/watermicrobiology#legionella")).toMatchObject({
    name: "Legionella in water",
    needs: ["Ask us before you take the sample"],
  });
  expect(offer("/watermicrobiology")).toMatchObject({
    name: "Water Microbiology (all 7 tests)",
    formerly: ["Water Microbiology"],
  });
  expect(new Set(offers.map(({ id }) => id)).size).toBe(offers.length);
});
