// The frozen site as an owner would launch it: a wordmark, a long name, nine menu items, other colours, photographs.
import sharp from "sharp";
import { frozenText, type Overrides } from "./content.ts";

export const longName = "Mascareignes Bio-Analyses";

export const colours = { brand: "#3b1366", accent: "#8a2a8f", tint: "#f6f1f9" };

const svg = (width: number, height: number, body: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${body}</svg>`;

export function logo(width: number, height: number, fill = colours.brand) {
  const side = Math.min(width, height);
  const words = `<text x="${side * 1.1}" y="${side * 0.68}" font-family="sans-serif" font-weight="700" font-size="${side * 0.46}" fill="${fill}">Mascareignes</text>`;
  const mark = `<circle cx="${side / 2}" cy="${side / 2}" r="${side * 0.36}" fill="none" stroke="${fill}" stroke-width="${side * 0.2}"/>`;
  return sharp(Buffer.from(svg(width, height, mark + words)))
    .png()
    .toBuffer();
}

export const skin = [224, 160, 128];

/** A person before a wall. The head's middle lies at x and y, in percent, and its radius is a tenth of the width. */
export function portrait(width: number, height: number, x: number, y: number) {
  const [cx, cy, r] = [(width * x) / 100, (height * y) / 100, width / 10];
  const body = [
    '<linearGradient id="wall" x2="0" y2="1"><stop stop-color="#9aa3a8"/><stop offset="1" stop-color="#5d666b"/></linearGradient>',
    '<rect width="100%" height="100%" fill="url(#wall)"/>',
    `<rect x="${cx - r * 2}" y="${cy + r}" width="${r * 4}" height="${height}" rx="${r}" fill="#48525c"/>`,
    `<circle cx="${cx}" cy="${cy}" r="${r}" fill="rgb(${skin.join()})"/>`,
  ];
  return sharp(Buffer.from(svg(width, height, body.join(""))))
    .jpeg()
    .toBuffer();
}

export const siteJson = (changes: object) => ({ ...JSON.parse(frozenText("site.json")), ...changes });

export async function rebranded(site: object = {}): Promise<Overrides> {
  const navigation = JSON.parse(frozenText("navigation.json"));
  navigation.menu.push(
    { label: "Blood Analysis", link: "/services/blood-analysis" },
    { label: "DNA Test Kits", link: "/origene" },
    { label: "Water Test Kits", link: "/water-test-kits" },
  );
  return {
    "site.json": siteJson({ colours, logo: { src: "media/wordmark.png", alt: "" }, ...site }),
    "constants.json": frozenText("constants.json")
      .replace("Example Labs", longName)
      .replace("info@example.com", "service.clientele@mascareignes-bio-analyses.example"),
    "navigation.json": navigation,
    "pages/about_us.json": frozenText("pages/about_us.json").replace(/team-(\d)\.svg/g, "portrait-$1.jpg"),
    "pages/home.json": frozenText("pages/home.json").replace("media/water.svg", "media/portrait-1.jpg"),
    "news.json": frozenText("news.json").replace("media/water.svg", "media/portrait-2.jpg"),
    "pictures.json": { pictures: [{ file: "media/portrait-4.jpg", focus: { x: 30, y: 70 } }] },
    "media/wordmark.png": await logo(1400, 300),
    "media/wordmark-white.png": await logo(1400, 300, "#fff"),
    "media/tall.png": await logo(200, 600),
    "media/portrait-1.jpg": await portrait(600, 800, 50, 12),
    "media/portrait-2.jpg": await portrait(450, 800, 50, 15),
    "media/portrait-3.jpg": await portrait(450, 800, 60, 35),
    "media/portrait-4.jpg": await portrait(450, 800, 30, 70),
  };
}
