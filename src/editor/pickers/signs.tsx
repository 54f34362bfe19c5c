import { atLevel } from "../../model/content/raised-figures.ts";
import { type Choice, pick } from "./picker.tsx";

const signs = {
  µ: "Micro",
  "≤": "Less than or equal",
  "≥": "Greater than or equal",
  "°": "Degree",
  "±": "Plus or minus",
  "×": "Times",
  "−": "Minus",
  "≈": "About",
  "‰": "Per thousand",
  "·": "Middle dot",
  "–": "Dash for a range",
  "→": "Arrow",
  Ω: "Ohm",
  α: "Alpha",
  β: "Beta",
  γ: "Gamma",
  Δ: "Delta",
  "®": "Registered",
};

const figures = [..."0123456789+-"];

const choices: Choice[] = [
  ...Object.entries(signs),
  ...figures.map((figure) => [atLevel(figure, "raised"), `Raised ${figure}`]),
  ...figures.map((figure) => [atLevel(figure, "lowered"), `Lowered ${figure}`]),
].map(([value = "", label = ""]) => ({
  value,
  label,
  tags: value,
  picture: <span className="sign">{value}</span>,
}));

export const pickSign = async (): Promise<string | undefined> =>
  (await pick({ title: "Insert a sign", search: "Find a sign", choices, isGrid: true }))?.value;
