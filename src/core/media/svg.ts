// An SVG that is opened by itself is a page of the site. So it may hold only what is known to draw and do no more.
import type { SaxesAttributeNS } from "saxes";
import { svgElementAttributes } from "svg-element-attributes";
import { quote } from "../problems/phrasing.ts";
import type { Advice } from "../problems/problems.ts";
import { memoize } from "../helpers/memoize.ts";
import { exportAgain, isMeaningful, namespaces, readXml, type XmlElement } from "./xml.ts";

const names = (list: string): string[] => list.trim().split(/\s+/);

const svgElements = names(`
  a circle clipPath color-profile defs desc ellipse foreignObject g image line linearGradient marker mask metadata
  path pattern polygon polyline radialGradient rect stop style svg switch symbol title use view
  text textPath tref tspan altGlyph altGlyphDef altGlyphItem glyphRef
  font font-face font-face-name font-face-src glyph hkern missing-glyph vkern
  animate animateColor animateMotion animateTransform mpath set
  filter feBlend feColorMatrix feComponentTransfer feComposite feConvolveMatrix feDiffuseLighting feDisplacementMap
  feDistantLight feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR feGaussianBlur feImage feMerge feMergeNode
  feMorphology feOffset fePointLight feSpecularLighting feSpotLight feTile feTurbulence
  flowDiv flowPara flowRegion flowRegionExclude flowRoot flowSpan
  hatch hatchpath meshgradient meshpatch meshrow solidColor`);

/** Figma draws blurs and some gradients with these, and diagram programs their labels. */
const htmlElements = names("b br div em font i li ol p span strong sub sup u ul");

const allowedElements = new Map([
  [namespaces.svg, new Set(svgElements)],
  [namespaces.html, new Set(htmlElements)],
]);

const allowedAttributes = new Set([
  ...svgElements.concat("*").flatMap((name) => svgElementAttributes[name] ?? []),
  ...names("align dir face font hatchContentUnits hatchUnits isolation marker pitch role size"),
]);
// The ping attribute reports each click to another host.
allowedAttributes.delete("ping");

/** A name with a hyphen is a style or a note, as in mix-blend-mode and data-name. No handler has one. */
const isAllowedAttribute = (name: string): boolean => allowedAttributes.has(name) || name.includes("-");

const script: Advice = { message: "holds a script", hint: exportAgain };

const notAllowed = (name: string): Advice => ({
  message: `holds ${quote(name)}, which is not known to be safe in a drawing`,
  hint: exportAgain,
});

const needsFile = (address: string): Advice => ({
  message: `needs another file, ${quote(address)}, which a page does not load for a drawing`,
  hint: "Export it again with its pictures embedded and its text as outlines, or as PNG.",
});

function styleFault(style: string): Advice | undefined {
  const unescaped = style.replace(/\\(?:([\da-f]{1,6})\s?|(.))/gi, (_, code?: string, letter = "") =>
    code ? String.fromCharCode(parseInt(code, 16)) : letter,
  );
  const [, address] =
    /(?:url\(|image-set\(|@import)[\s"']*(?![\s"')#]|data:|url\()([^\s"')]*)/i.exec(unescaped) ?? [];
  const [imported] = /@import/i.exec(unescaped) ?? [];
  return address ? needsFile(address) : imported ? notAllowed(imported) : undefined;
}

function addressFault(address: string, element: string): Advice | undefined {
  // No browser reads a colour profile, which Inkscape names by its place on the artist's computer.
  if (address.trim() === "" || address.trim().startsWith("#") || element === "color-profile")
    return undefined;
  const base = "https://site.invalid";
  const scheme = URL.canParse(address, base) ? new URL(address, base).protocol : "";
  if (scheme === "javascript:") return script;
  // Whatever is embedded as a picture is only ever drawn.
  if (element !== "a")
    return scheme === "data:" && ["image", "feImage"].includes(element) ? undefined : needsFile(address);
  return ["https:", "http:", "mailto:", "tel:"].includes(scheme)
    ? undefined
    : { message: "has a link that is no web address, e-mail address or phone number", hint: exportAgain };
}

function attributeFault({ name, uri, local, value }: SaxesAttributeNS, element: string): Advice | undefined {
  if (name.startsWith("xmlns")) return undefined;
  if (local === "href") return addressFault(value, element);
  if (uri) return name === "xml:base" ? notAllowed(name) : undefined;
  if (!isAllowedAttribute(name)) return /^on/i.test(name) ? script : notAllowed(name);
  if (name === "attributeName" && (value === "href" || !/^[\w-]+$/.test(value) || !isAllowedAttribute(value)))
    return { message: `has an animation that changes ${quote(value)}`, hint: exportAgain };
  return /^(aria|data)-/.test(name) ? undefined : styleFault(value);
}

function elementFault(element: XmlElement): Advice | undefined {
  const { uri, local, attributes, text } = element;
  if (local === "script") return script;
  if (!isMeaningful(element)) return undefined;
  if (!allowedElements.get(uri)?.has(local)) return notAllowed(local);
  const faults = Object.values(attributes).map((attribute) => attributeFault(attribute, local));
  return faults.find(Boolean) ?? (local === "style" ? styleFault(text) : undefined);
}

/** Why an SVG cannot be published. The message goes on from the file's name. */
export const svgFault = memoize((bytes: Uint8Array): Advice | undefined => {
  const { elements, fault } = readXml(bytes);
  if (fault) return fault;
  if (elements[0]?.uri === namespaces.svg) return elements.map(elementFault).find(Boolean);
  return {
    message: "lacks the line that browsers know an SVG by",
    hint: `Add xmlns="${namespaces.svg}" to its <svg> tag.`,
  };
});
