// Reads XML as a browser does: strictly, and with its namespaces.
import { SaxesParser, type SaxesTagNS } from "saxes";
import { limits } from "../limits.ts";
import type { Advice } from "../problems/problems.ts";
import { decode } from "../read/decode.ts";

export const namespaces = {
  svg: "http://www.w3.org/2000/svg",
  html: "http://www.w3.org/1999/xhtml",
  math: "http://www.w3.org/1998/Math/MathML",
};

/** A browser gives no meaning to an element of any other namespace, such as a drawing program's notes. */
export const isMeaningful = ({ uri }: XmlElement): boolean => Object.values(namespaces).includes(uri);

export interface XmlElement extends Pick<SaxesTagNS, "uri" | "local" | "attributes"> {
  /** The element's own text, without that of its children. */
  text: string;
}

interface XmlDocument {
  /** In the order of the file, as far as it could be read. */
  elements: XmlElement[];
  /** Why the file is not sound, or why a browser could find more in it than these elements. */
  fault?: Advice;
}

export const exportAgain = "Export it again as plain SVG, or as PNG.";

export const damagedFile: Advice = {
  message: "is damaged, or is not what its name says",
  hint: "Open it on your computer, save it anew and upload it again.",
};

/** In these, the bytes of every < and > are those of UTF-8, or a byte-order mark says otherwise. */
const plainEncoding = /^(utf-?(8|16)|us-ascii|iso-8859-\d+|windows-125\d)$/i;

/** Illustrator abbreviates namespaces and styles in this way. Such a value can hold no markup. */
const plainEntity = /<!ENTITY\s+([\w.-]+)\s+"([^"<&%]*)"\s*>/g;

/** The definitions stand in brackets at the end. Before those, a browser would not take them for any. */
const doctypeParts = /^[^[<]*(?:\[(.*)\]\s*)?$/s;

class Unreadable extends Error {
  readonly advice: Advice;

  constructor(message: string, hint = exportAgain) {
    super(message);
    this.advice = { message, hint };
  }
}

const tooComplex = (): Unreadable => new Unreadable("is too complex to be checked");

/** Any other definition could add elements or attributes that stand nowhere in the file. */
function defineEntities(doctype: string, entities: Record<string, string>): void {
  const [whole, definitions = ""] = doctypeParts.exec(doctype) ?? [];
  if (whole === undefined || definitions.replace(plainEntity, "").trim() !== "")
    throw new Unreadable("starts with definitions that could hide a script");
  let room = limits.abbreviatedCharacters;
  for (const [, name = "", value = ""] of definitions.matchAll(plainEntity)) {
    // If an entity is defined twice, the first definition counts.
    if (name in entities) continue;
    const get = (): string => {
      room -= value.length;
      if (room < 0) throw tooComplex();
      return value;
    };
    Object.defineProperty(entities, name, { get });
  }
}

export function readXml(bytes: Uint8Array): XmlDocument {
  const elements: XmlElement[] = [];
  const open: XmlElement[] = [];
  const parser = new SaxesParser({ xmlns: true, defaultXMLVersion: "1.0", forceXMLVersion: true });
  function addText(text: string): void {
    const element = open.at(-1);
    if (element) element.text += text;
  }
  parser.on("xmldecl", ({ encoding = "utf-8" }) => {
    if (!plainEncoding.test(encoding))
      throw new Unreadable("is saved in an encoding that cannot be checked", "Save it again as UTF-8.");
  });
  parser.on("doctype", (doctype) => defineEntities(doctype, parser.ENTITIES));
  parser.on("processinginstruction", ({ target }) => {
    if (target.startsWith("xml")) throw new Unreadable("takes its styles from another file");
  });
  parser.on("opentag", ({ uri, local, attributes }) => {
    const element = { uri, local, attributes, text: "" };
    elements.push(element);
    if (open.push(element) > limits.drawingDepth) throw tooComplex();
  });
  parser.on("closetag", () => open.pop());
  parser.on("text", addText);
  parser.on("cdata", addText);
  try {
    parser.write(decode(bytes)).close();
    return { elements };
  } catch (error) {
    return { elements, fault: error instanceof Unreadable ? error.advice : damagedFile };
  }
}
