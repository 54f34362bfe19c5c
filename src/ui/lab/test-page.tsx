// What a test's page has around its blocks. Any other page gets nothing from here.
import type { ReactNode } from "react";
import { usePage, useSite } from "../../engine/contexts.ts";
import { Invitation } from "../invitation.tsx";
import { Section } from "../section.tsx";
import { TestCards, TestPanel } from "./test-facts.tsx";

/** `isAlone` where it has no page head to stand in. */
export function TestOpening({ isAlone }: { isAlone?: boolean }): ReactNode {
  const { test } = usePage();
  // A product that opens with a banner has its own buttons there.
  const panel = test && !(isAlone && test.product && !test.price) && <TestPanel id="" test={test} />;
  return panel && isAlone ? <Section block={{ id: "page_facts" }}>{panel}</Section> : panel;
}

export function TestEnding(): ReactNode {
  const { labels, navigation } = useSite();
  const { test, related } = usePage();
  const { closingHeading, closingText } = labels.test;
  return (
    test &&
    !test.product && (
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
            actions={[
              ...(test.action ? [test.action] : []),
              { label: labels.quotation.request, link: navigation.inquiry.link },
            ]}
          />
        </Section>
      </>
    )
  );
}
