import type { ReactNode } from "react";
import { Blocks } from "../engine/blocks.tsx";
import { useLabels, usePage } from "../engine/contexts.ts";
import { Heading, UnderHeading } from "../engine/heading.tsx";
import { TestEnding, TestOpening } from "../ui/lab/test-page.tsx";
import { Link } from "../ui/link.tsx";
import { Picture } from "../ui/picture.tsx";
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
  const { heading, description, picture } = usePage();
  return (
    <div className="block page-head" data-tone="tinted">
      <div className="block-body">
        <div className="page-title">
          <Breadcrumbs />
          <Heading>{heading}</Heading>
          <p className="lead">{description}</p>
        </div>
        {picture && <Picture src={picture} shownAt={320} isEager />}
        <TestOpening />
      </div>
    </div>
  );
}

export function PageView(): ReactNode {
  const { blocks, hasOpening } = usePage();
  return (
    <>
      {hasOpening ? <Blocks blocks={blocks.slice(0, 1)} /> : <PageHead />}
      <UnderHeading>
        {hasOpening && <TestOpening isAlone />}
        <Blocks blocks={blocks.slice(Number(hasOpening))} />
        <TestEnding />
      </UnderHeading>
    </>
  );
}
