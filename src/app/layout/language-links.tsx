import type { MouseEvent, ReactNode } from "react";
import { currentAddress } from "../../client/history.ts";
import { usePage, useSite } from "../../engine/contexts.ts";
import { paths } from "../../model/site/routes.ts";

/** The address names the open tab and the filters. Drafts and the quotation list are in the browser's storage. */
function keepPlace({ currentTarget: link }: MouseEvent<HTMLAnchorElement>): void {
  const { search, hash } = currentAddress();
  Object.assign(link, { search, hash });
}

/** Plain links, since each language is a site of its own to the router. */
export function LanguageLinks(): ReactNode {
  const site = useSite();
  const { route } = usePage();
  return site.languages?.map(
    ({ language, name, routeBase }) =>
      language !== site.language && (
        <a
          key={language}
          className="language-link"
          href={routeBase + (route === paths.notFound ? site.home : route)}
          lang={language}
          hrefLang={language}
          onPointerDown={keepPlace}
          onClick={keepPlace}
        >
          {name}
        </a>
      ),
  );
}
