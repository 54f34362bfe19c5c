// What a test's page has around its blocks. Any other page gets nothing from here.
import type { ReactNode } from "react";
import { usePage, useSite } from "../../engine/contexts.ts";
import { Invitation } from "../invitation.tsx";
import { Section } from "../section.tsx";
import { TestCards, TestPanel } from "./test-facts.tsx";

/** `isAlone` where it has no page head to stand in. */
export function TestOpening({ isAlone }: { isAlone?: boolean }): ReactNode {
  const { test } = usePage();
  const panel = test && <TestPanel test={test} />;
  return panel && isAlone ? <Section block={{ id: "page_facts" }}>{panel}</Section> : panel;
}

export function TestEnding(): ReactNode {
  const { labels, navigation } = useSite();
  const { test, related } = usePage();
  const { closingHeading, closingText } = labels.test;
  return (
    test && (
      <>
        {related.length > 0 && (
          <Section block={{ id: "page_related", title: labels.test.related }}>
            <TestCards tests={related} />
          </Section>
        )}
        <Section block={{ id: "page_closing" }}>
          <Invitation
            heading={closingHeading}
            text={[{ tag: "p", children: [closingText] }]}
            actions={[{ label: labels.quotation.request, link: navigation.inquiry.link }]}
          />
        </Section>
      </>
    )
  );
}
