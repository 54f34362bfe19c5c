import { type ReactNode, useEffect } from "react";
import { Router, type RouterOptions } from "wouter";
import { Heading, UnderHeading } from "../../engine/heading.tsx";
import type { InitialData } from "../../model/site/page-data.ts";
import type { BlockReference } from "../../model/api/preview.ts";
import { entryId, GalleryEntry } from "./gallery-entry.tsx";
import { BlockScope } from "../block-scope.tsx";
import "./gallery.css";

/** The gallery shows no other page, so a link loads its own. A filter only rewrites the address. */
const aroundNav: RouterOptions["aroundNav"] = (navigate, to, options) =>
  options?.replace ? navigate(to, options) : location.assign(to);

/** Every block's examples in the site's own colours, each beside its JSON. */
export function BlockGallery({
  site,
  page,
  references,
}: InitialData & { references: BlockReference[] }): ReactNode {
  useEffect(() => {
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
    document.documentElement.dataset.ready = "";
  }, []);
  return (
    <Router aroundNav={aroundNav}>
      <BlockScope site={site} page={page}>
        <div className="gallery">
          <nav aria-label="Blocks">
            <a href={site.home}>← {site.name}</a>
            {references.map(({ type }) => (
              <a key={type} href={`#${entryId(type)}`}>
                {type}
              </a>
            ))}
          </nav>
          <main>
            <Heading>{page.heading}</Heading>
            <p className="lead">
              Copy a block into the "blocks" of a page, with a comma between it and its neighbours. Then put
              in your own words, and a picture of your own for media/example.svg.
            </p>
            <UnderHeading>
              {references.map((reference) => (
                <GalleryEntry
                  key={reference.type}
                  {...reference}
                  blocks={page.blocks.filter(({ type }) => type === reference.type)}
                />
              ))}
            </UnderHeading>
          </main>
        </div>
      </BlockScope>
    </Router>
  );
}
