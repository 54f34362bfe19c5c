import { type ReactNode, useEffect, useState } from "react";
import type { Found } from "../../client/search.ts";
import type { BlockProps } from "../../engine/blocks.tsx";
import { useSite } from "../../engine/contexts.ts";
import { routeOfPath } from "../../model/routes.ts";
import { Link } from "../../ui/link.tsx";
import { ResultText } from "../../ui/result-text.tsx";
import { Section } from "../../ui/section.tsx";
import "./suggestions.css";

const mostSuggestions = 4;

export default function Suggestions({ block }: BlockProps<"suggestions">): ReactNode {
  const site = useSite();
  const [nearest, setNearest] = useState<Found[]>([]);
  useEffect(() => {
    const address = routeOfPath(site.basePath, location.pathname);
    import("../../client/search.ts")
      .then(({ loadSearch, nearestPages }) =>
        loadSearch(site).then((search) => nearestPages(search, address)),
      )
      .then(setNearest, () => setNearest([]));
  }, [site]);
  return (
    nearest.length > 0 && (
      <Section block={block}>
        <p className="card-title">{block.lead}</p>
        <ul className="suggestions">
          {nearest.slice(0, mostSuggestions).map((found) => (
            <li key={found.href}>
              <Link href={found.href} className="result">
                <ResultText found={found} />
              </Link>
            </li>
          ))}
        </ul>
      </Section>
    )
  );
}
