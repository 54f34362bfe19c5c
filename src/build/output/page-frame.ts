import type { LoadedSite } from "../../core/site/loaded-site.ts";
import { withBreakpoints } from "../../core/styles/breakpoints.ts";
import { fontFaces, themeStyles } from "../../core/styles/styles.ts";
import type { InterfaceData, SiteData } from "../../model/site/page-data.ts";
import { paths } from "../../model/site/routes.ts";
import type { Engine } from "../engine.ts";
import { shortHash } from "../short-hash.ts";
import { inlineJson } from "./html.ts";
import { contentSecurityPolicy } from "./security-policy.ts";
import { asksConsent, consentKey } from "../../model/analytics/services.ts";

/** What is the same in every page of one language. */
export interface PageFrame {
  site: LoadedSite;
  /** What pages are drawn from, so its texts carry their marks. */
  data: SiteData;
  engine: Engine;
  interfaceFile: { address: string; json: string };
  /** These three are inlined. */
  script: string;
  styles: string;
  inlinedSite: string;
  policy: string;
}

/** Hides the question before the first paint from a visitor who has answered it, so that the page does not move. */
const consentScript = `try{document.documentElement.toggleAttribute("data-answered","${consentKey}"in localStorage)}catch{}`;

/** The languages share their styles and script, and so the one policy that the server sends. */
export function frameOf(main: LoadedSite, engine: Engine): (site: LoadedSite) => PageFrame {
  const { shared } = main;
  const styles =
    fontFaces(shared, engine.fontAddress) + themeStyles(main) + withBreakpoints(engine.styles, shared.layout);
  const script =
    engine.bootScript +
    (shared.notices?.length ? engine.noticesScript : "") +
    (asksConsent(shared) ? consentScript : "");
  const policy = contentSecurityPolicy(main, script, styles);
  return (site) => {
    // The policy stands for the styles and the allowed hosts: an open page can change neither.
    const build = shortHash(JSON.stringify([site.forDrawing().shared, engine.scriptAddress, policy]));
    const data = { ...site.forDrawing().shared, build };
    const { labels, inquiry, icons, ...rest } = data;
    const json = JSON.stringify({ labels, inquiry, icons } satisfies InterfaceData);
    const interfaceFile = { address: `${paths.engine}interface-${shortHash(json)}.json`, json };
    const inlinedSite = inlineJson(JSON.stringify(rest));
    return { site, data, engine, interfaceFile, script, styles, inlinedSite, policy };
  };
}
