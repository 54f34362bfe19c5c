import { paths, reservedSegments } from "../../model/site/routes.ts";
import type { FileSource } from "../read/file-source.ts";
import { limits } from "../limits.ts";
import { megabytes, quote } from "../problems/phrasing.ts";
import { type Advice, type Problems, wholeFile } from "../problems/problems.ts";
import { type Content, takenRoutes } from "../read/content.ts";
import { extensionOf, hashOf } from "./inspect.ts";
import type { Asset } from "./recipes.ts";
import { svgFault } from "./svg.ts";
import { namespaces, readXml } from "./xml.ts";

/** Whether the build writes a file or a folder there. Some systems ignore capitals. */
function isTaken(address: string, content: Content): boolean {
  const written = [
    ...Object.values(paths),
    "/index.html",
    ...takenRoutes(content).flatMap((route) => [`${route}.html`, `${route}/index.html`]),
  ];
  const wanted = `${address.toLowerCase()}/`;
  return (
    reservedSegments.includes(wanted.split(/[/.]/)[1] ?? "") ||
    written
      .map((other) => `${other.toLowerCase()}/`)
      .some((other) => other.startsWith(wanted) || wanted.startsWith(other))
  );
}

function faultOf(address: string, bytes: number, content: Content): Advice | undefined {
  if (isTaken(address, content))
    return {
      message: `The site uses the address ${quote(address)} itself.`,
      hint: "Rename this file, or delete it.",
    };
  if (!/\/[^./]+$|\.(html?|json|txt|xml)$/i.test(address)) {
    const hint =
      "The root folder takes .html, .txt, .xml and .json files. Put pictures and documents in media.";
    return { message: "This kind of file is not published at the root.", hint };
  }
  const message = `This file has ${megabytes(bytes)}, and the limit is ${megabytes(limits.textFileBytes)}.`;
  return bytes > limits.textFileBytes
    ? { message, hint: "Put it in the media folder, and link to it." }
    : undefined;
}

/** A browser shows an XML file that holds an SVG as it would under that name. */
function drawingFault(address: string, bytes: Uint8Array): Advice | undefined {
  const isDrawing = extensionOf(address) === "xml" && readXml(bytes).elements[0]?.uri === namespaces.svg;
  const fault = isDrawing ? svgFault(bytes) : undefined;
  return fault && { ...fault, message: `This drawing ${fault.message}.` };
}

/** The files of the root folder, which are published as they are, by their addresses. */
export async function readRootFiles(
  source: FileSource,
  content: Content,
  problems: Problems,
): Promise<Map<string, Asset>> {
  const assets = new Map<string, Asset>();
  for (const [path, entry] of [...content.files].filter(([each]) => each.startsWith("root/"))) {
    const address = path.slice("root".length);
    const fault = faultOf(address, entry.bytes, content) ?? drawingFault(address, source.read(entry.path));
    if (fault) problems.add("error", wholeFile(entry.path), fault);
    else
      assets.set(address, {
        source: entry.path,
        hash: await hashOf(source.read(entry.path)),
        recipe: { make: "copy" },
      });
  }
  return assets;
}
