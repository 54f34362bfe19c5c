import type { ReactNode } from "react";
import { Blocks } from "../engine/blocks.tsx";
import { useLabels, usePage, useSite, WholePageContext } from "../engine/contexts.ts";
import { Heading, UnderHeading } from "../engine/heading.tsx";
import { stackedBlocks } from "../model/blocks.ts";
import { Link } from "../ui/link.tsx";
import { Picture } from "../ui/picture.tsx";
import { Section } from "../ui/section.tsx";
import { TestCards, TestPanel } from "../ui/test-facts.tsx";
import { useTopFirst } from "./use-top-first.ts";
import "./page-view.css";

function Breadcrumbs(): ReactNode {
  const { breadcrumbs, title } = usePage();
  const label = useLabels().header.breadcrumbs;
  return (
    breadcrumbs.length > 0 && (
      <nav className="breadcrumbs" aria-label={label}>
        <ol>
          {breadcrumbs.map(({ label: name, link }) => (
            <li key={link}>
              <Link href={link}>{name}</Link>
            </li>
          ))}
          <li aria-current="page">{title}</li>
        </ol>
      </nav>
    )
  );
}

function PageHead(): ReactNode {
  const { heading, description, picture, test } = usePage();
  return (
    <div className="block page-head" data-tone="tinted">
      <div className="block-body">
        <div className="page-title">
          <Breadcrumbs />
          <Heading>{heading}</Heading>
          <p className="lead">{description}</p>
        </div>
        {picture && <Picture src={picture} shownAt={320} isEager />}
        {test && <TestPanel test={test} />}
      </div>
    </div>
  );
}

/** How every test page ends. */
function TestEnding(): ReactNode {
  const { labels, navigation } = useSite();
  const { related } = usePage();
  const { closingHeading: heading, closingText } = labels.test;
  const text = [{ tag: "p", children: [closingText] }];
  const actions = [{ label: labels.quotation.request, link: navigation.inquiry.link }];
  return (
    <>
      {related.length > 0 && (
        <Section block={{ id: "page_related", title: labels.test.related }}>
          <TestCards tests={related} />
        </Section>
      )}
      <Blocks blocks={[{ type: "call-to-action", id: "page_closing", heading, text, actions }]} />
    </>
  );
}

export function PageView(): ReactNode {
  const { blocks, test } = usePage();
  const hasBanner = blocks[0]?.type === "banner";
  const body = blocks.slice(Number(hasBanner));
  const stacked = stackedBlocks(body);
  const { drawn, restRef } = useTopFirst(stacked.length);
  const waiting = new Set(stacked.slice(drawn));
  const isWhole = drawn === Infinity;
  return (
    <WholePageContext value={isWhole}>
      {hasBanner ? <Blocks blocks={blocks.slice(0, 1)} /> : <PageHead />}
      <UnderHeading>
        {hasBanner && test && (
          <Section block={{ id: "page_facts" }}>
            <TestPanel test={test} />
          </Section>
        )}
        <Blocks blocks={body.filter((block) => !waiting.has(block))} />
        {isWhole ? test && <TestEnding /> : <div ref={restRef} className="page-rest" />}
      </UnderHeading>
    </WholePageContext>
  );
}
