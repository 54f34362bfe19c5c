import { routeFault } from "../../core/read/inventory.ts";
import { routesIn } from "../fields/pages.ts";
import type { Files } from "../files/files.ts";

/** The route for what was typed as a page's new address. Throws the reason if it cannot have it. */
export function freeRoute(typed: string, files: Files, own?: string): string {
  const route = `/${typed.replace(/^\/+|\/+$/g, "")}`;
  const fault = routeFault(route);
  if (fault) throw new Error(`${fault.message} ${fault.hint}`);
  if (routesIn(files).some((other) => other !== own && other.toLowerCase() === route.toLowerCase()))
    throw new Error("Another page has this address.");
  return route;
}
