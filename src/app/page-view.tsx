import type { ReactNode } from "react";
import { Blocks } from "../engine/blocks.tsx";
import { useLabels, usePage, useSite } from "../engine/contexts.ts";
import { Heading, UnderHeading } from "../engine/heading.tsx";
import { writtenDate } from "../model/time/calendar.ts";
import { AskableScope } from "../ui/lab/askable.ts";
import { TestEnding, TestOpening } from "../ui/lab/test-page.tsx";
import { Link } from "../ui/link.tsx";
import { Picture } from "../ui/picture.tsx";
import { Prose } from "../ui/rich-text.tsx";
import { Section } from "../ui/section.tsx";
import "./page-view.css";

function Breadcrumbs(): ReactNode {
  const { breadcrumbs, title } = usePage();
  const label = useLabels().header.breadcrumbs;
  return (
    breadcrumbs.length > 0 && (
      <nav className="breadcrumbs" aria-label={label}>
        <ol className="bare-list wrapping-row fine-print">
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
  const { heading, description, picture, story } = usePage();
  const { calendar } = useSite();
  return (
    <div className={story ? "block page-head of-story" : "block page-head"} data-tone="tinted">
      <div className="block-body">
        <div className="page-title">
          <Breadcrumbs />
          <Heading>{heading}</Heading>
          {(!story || story.hasSummary) && <p className="lead">{description}</p>}
          {story && (
            <time className="eyebrow" dateTime={story.created}>
              {writtenDate(calendar, new Date(story.created))}
            </time>
          )}
        </div>
        {picture && !story && <Picture src={picture} shownAt={320} isEager />}
        <TestOpening />
      </div>
    </div>
  );
}

function StoryText(): ReactNode {
  const { story, picture } = usePage();
  return (
    story && (
      <Section block={{ id: "page_story" }} className="story">
        {picture && <Picture src={picture} isEager />}
        <Prose text={story.text} />
      </Section>
    )
  );
}

export function PageView(): ReactNode {
  const { blocks, openingAt } = usePage();
  const hasOpening = openingAt !== undefined;
  const rest = hasOpening ? openingAt + 1 : 0;
  return (
    <AskableScope value="">
      <UnderHeading>
        <Blocks blocks={blocks.slice(0, openingAt ?? 0)} />
      </UnderHeading>
      {hasOpening ? <Blocks blocks={blocks.slice(openingAt, rest)} /> : <PageHead />}
      <UnderHeading>
        {hasOpening && <TestOpening isAlone />}
        <StoryText />
        <Blocks blocks={blocks.slice(rest)} />
        <TestEnding />
      </UnderHeading>
    </AskableScope>
  );
}
