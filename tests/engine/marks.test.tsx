import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { withMarks } from "../../src/model/content/marks.ts";

const english = (text: string) => withMarks(text, { lang: "en" });

test.each([
  ["an element's only text", () => <p>{english("Water")}</p>, '<p lang="en">Water</p>'],
  [
    "a part of a text",
    () => <p>{`Sous ${english("3 days")}.`}</p>,
    '<p><span>Sous </span><span lang="en">3 days</span><span>.</span></p>',
  ],
  [
    "a text beside an element",
    () => (
      <p>
        <b>Eau</b>
        {english("Water")}
      </p>
    ),
    '<p><b>Eau</b><span lang="en">Water</span></p>',
  ],
  ["a text in a fragment", () => <>{english("Water")}</>, '<span lang="en">Water</span>'],
  [
    "an option, which can hold no span",
    () => <option>{`${english("Water")} (3)`}</option>,
    '<option lang="en">Water (3)</option>',
  ],
  [
    "a label that is spoken",
    () => <i aria-label={english("Close")} />,
    '<i aria-label="Close" lang="en"></i>',
  ],
  ["a value that is posted", () => <input defaultValue={english("Water")} />, '<input value="Water"/>'],
  ["a text that was cut short", () => <p>{english("Water").slice(0, -4)}</p>, '<p lang="en">Wat</p>'],
  [
    "a text with two marks",
    () => <p>{withMarks(english("<é>"), { "data-place": '"é"' })}</p>,
    '<p data-place="&quot;é&quot;" lang="en">&lt;é&gt;</p>',
  ],
  [
    "a text whose mark names another attribute",
    () => <p>{withMarks("Water", { onclick: "x" })}</p>,
    "<p>Water</p>",
  ],
])("the mark of %s leaves no trace but its attribute", (_name, draw, html) => {
  expect(renderToStaticMarkup(draw())).toBe(html);
});
