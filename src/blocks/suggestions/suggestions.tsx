import { type ReactNode, useEffect, useState } from "react";
import type { Found } from "../../client/search.ts";
import type { BlockProps } from "../../engine/blocks.tsx";
import { useSite } from "../../engine/contexts.ts";
import { routeOfPath } from "../../model/site/routes.ts";
import { Link } from "../../ui/link.tsx";
import { ResultText } from "../../ui/result-text.tsx";
import { Section } from "../../ui/section.tsx";
import "./suggestions.css";

/** As many as suggestions.css keeps room for. */
const mostSuggestions = 3;

export default function Suggestions({ block }: BlockProps<"suggestions">): ReactNode {
  const site = useSite();
  const [nearest, setNearest] = useState<Found[]>();
  useEffect(() => {
    const address = routeOfPath(site.routeBase, location.pathname);
    import("../../client/search.ts")
      .then(({ loadSearch, nearestPages }) =>
        loadSearch(site).then((search) => nearestPages(search, address)),
      )
      .then(setNearest, () => setNearest([]));
  }, [site]);
  const { loading, noneNear } = site.labels.search;
  return (
    <Section block={block} className="needs-script">
      <div className="suggestions" data-has-some={nearest?.length ? "" : undefined}>
        <p className="card-title">{block.lead}</p>
        <p role="status">{nearest ? !nearest.length && noneNear : loading}</p>
        <ul className="bare-list">
          {nearest?.slice(0, mostSuggestions).map((found) => (
            <li key={found.href}>
              <Link href={found.href} className="result">
                <ResultText found={found} />
              </Link>
            </li>
          ))}
        </ul>
      </div>
    </Section>
  );
}
