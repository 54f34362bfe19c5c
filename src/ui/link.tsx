import type { ComponentProps, ReactNode } from "react";

import { useLabels, usePage, useSite } from "../engine/contexts.ts";
import type { Action } from "../model/content/content.generated.ts";
import type { Resolved } from "../model/content/fields.ts";
import { isRoute, withBase } from "../model/site/routes.ts";
import { RequestLink } from "./lab/request-link.tsx";
import { RouteLink } from "./route-link.tsx";

type Props = ComponentProps<"a"> & { href: string };

function LinkWithinPage({ href, ...props }: Props): ReactNode {
  return <RouteLink {...props} href={usePage().route + href} />;
}

/** wouter takes over every click, so it is given the site's own pages only. */
export function Link(props: Props): ReactNode {
  const { href } = props;
  const { basePath, navigation, ownForms } = useSite();
  if (href.startsWith("#")) return <LinkWithinPage {...props} />;
  const leadsToForm =
    href === navigation.inquiry.link ||
    href in ownForms ||
    /^[^#]*[?&]scrollToForm=true(&[^#]*)?$/.test(href);
  if (isRoute(href) && leadsToForm) return <RequestLink {...props} />;
  return isRoute(href) ? <RouteLink {...props} /> : <a {...props} href={withBase(basePath, href)} />;
}

export function NewTabLink({ children, ...props }: Props): ReactNode {
  return (
    <a {...props} target="_blank" rel="noopener noreferrer">
      {children}
      <span className="visually-hidden"> ({useLabels().common.newTab})</span>
    </a>
  );
}

/** Links as buttons, of which the first stands out. */
export function Actions({ actions }: { actions?: Resolved<Action>[] }): ReactNode {
  return (
    actions && (
      <div className="actions">
        {actions.map(({ label, link }, index) => (
          <Link key={index} href={link} className={index ? "button quiet" : "button"}>
            {label}
          </Link>
        ))}
      </div>
    )
  );
}
