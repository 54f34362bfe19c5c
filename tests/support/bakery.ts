import { type Files, type Overrides, frozenText, withOverrides } from "./content.ts";

const site = JSON.parse(frozenText("site.json"));
const labels = JSON.parse(frozenText("labels.json"));
const inquiry = JSON.parse(frozenText("inquiry.json"));

const drawing = (colour: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"><circle cx="20" cy="15" r="12" fill="${colour}"/></svg>`;

const files: Overrides = {
  "site.json": {
    name: "Crumb & Co",
    description: "Bread from a wood oven.",
    logo: { src: "media/mark.svg", alt: "" },
    language: "en-GB",
    dateLocale: "en-GB",
    timeZone: "Europe/London",
    home: "/welcome",
    colours: { brand: "#4a2511", accent: "#9c3d10", tint: "#fbf3e8" },
    contact: {
      phone: "+44 20 7946 0000",
      email: "oven@crumb.example",
      shortAddress: "Ludlow",
      street: "3 Mill Lane",
      town: "Ludlow",
      postcode: "SY8 1AA",
      country: "England",
    },
    social: [],
    hours: {
      rows: [{ label: "Saturday", days: ["Saturday"], opens: "06:00", closes: "13:00" }],
      holidays: [],
    },
    sectors: [],
    layout: { phoneBelowPx: 700, desktopFromPx: 900, formWidthPx: 540, formOffsetPx: 400 },
    timing: Object.fromEntries(Object.keys(site.timing).map((name) => [name, 500])),
    api: { ...site.api, companyCode: "CRB" },
  },
  "navigation.json": {
    menu: [{ label: "Our bread", link: "/bread/rye" }],
    inquiry: { label: "Order", link: "/order" },
    footer: [],
    legal: [],
  },
  // The frozen site's wording, changed wherever it speaks of its own business.
  "labels.json": {
    ...labels,
    footer: { ...labels.footer, copyright: "© {year} Crumb & Co" },
    hours: { ...labels.hours, localTime: "UK time" },
    search: { ...labels.search, example: "A loaf or a cake" },
  },
  "inquiry.json": {
    ...inquiry,
    fields: Object.fromEntries(
      Object.keys(inquiry.fields).map((name) => [name, { ...inquiry.fields[name], example: `Your ${name}` }]),
    ),
  },
  "not-found.json": {
    title: "Sold out",
    description: "This page is gone.",
    blocks: [{ type: "suggestions", lead: "Try these" }],
  },
  "pages/welcome.json": {
    title: "Welcome",
    description: "Baked every morning.",
    blocks: [{ type: "text", markdown: "Try our [rye](/bread/rye)." }],
  },
  "pages/bread/rye.json": {
    title: "Rye",
    heading: 'The "dark" loaf',
    description: "Dense & sour </script>.",
    picture: "media/loaf.svg",
    blocks: [{ type: "accordion", items: [{ question: "Does it keep?", answer: "For a **week**." }] }],
  },
  "pages/order.json": {
    title: "Order",
    description: "Tell us what to put aside.",
    blocks: [{ type: "inquiry-form" }, { type: "contact-details" }],
  },
  "media/mark.svg": drawing("#c96"),
  "media/loaf.svg": drawing("#630"),
};

/** A whole site of three pages for another kind of business. It builds in a moment. */
export const bakery = (overrides: Overrides = {}): Files => withOverrides({}, { ...files, ...overrides });
