import { documentExtensions, extensionOf, pictureExtensions } from "./inspect.ts";
import { svgFault } from "./svg.ts";
import { isMeaningful, readXml } from "./xml.ts";

/** No host sends these as a page, and a script does not start by itself. */
const inertExtensions = [...pictureExtensions, ...documentExtensions, ..."css ico js json woff2".split(" ")];

/** Whether a browser that opens a file could run a script. It is read only if its name leaves that open. */
export function canRunScript(path: string, read: () => Uint8Array): boolean {
  const extension = extensionOf(path);
  if (extension === "svg") return svgFault(read()) !== undefined;
  if (extension === "xml") {
    const { elements, fault } = readXml(read());
    return fault !== undefined || elements.some(isMeaningful);
  }
  // Anything else may be taken for HTML. A search engine's proof of ownership has that name, but no markup.
  return !inertExtensions.includes(extension) && read().includes("<".charCodeAt(0));
}
