import { useStore } from "jotai";
import { createContext, type ReactNode, use } from "react";
import { type BlockProps, Blocks } from "../../engine/blocks.tsx";
import { useLabels, usePage } from "../../engine/contexts.ts";
import { Heading, UnderHeading } from "../../engine/heading.tsx";
import type { BlockOf } from "../../model/content/fields.ts";
import { withoutMarks } from "../../model/content/marks.ts";
import { Icon } from "../../ui/icon.tsx";
import { Link } from "../../ui/link.tsx";
import { Picture } from "../../ui/picture.tsx";
import { Section } from "../../ui/section.tsx";
import { selectedTabsAtom, showInAddress, TabSet } from "../../ui/tab-set.tsx";
import { AskableScope } from "../../ui/lab/askable.ts";
import { TestPanel } from "../../ui/lab/test-facts.tsx";
import { columnsOf, ListNotes, TestRows } from "../../ui/lab/test-rows.tsx";
import { useToast } from "../../ui/toasts.tsx";
import "./tabs.css";

type TabFields = NonNullable<BlockOf<"tabs">["tabs"]>[number];

/** Only the outermost tab offers its link, which names whatever shows inside it. */
const IsInTab = createContext(false);

function CopyLink({ id }: { id: string }): ReactNode {
  const labels = useLabels().common;
  const toast = useToast();
  const store = useStore();
  async function copy(): Promise<void> {
    showInAddress(id, store.get(selectedTabsAtom));
    try {
      await navigator.clipboard.writeText(location.href);
      toast(labels.linkCopied);
    } catch {
      toast(labels.copyFailed);
    }
  }
  return (
    <button type="button" className="text-link needs-script" onClick={copy}>
      <Icon icon="link" />
      {labels.copyLink}
    </button>
  );
}

/** A tab's own blocks, or the body of the page that it embeds. */
function TabContent({ tab: { id, label, test, blocks = [], page } }: { tab: TabFields }): ReactNode {
  const { openPage } = useLabels().common;
  const name = test?.name ?? label;
  const outerScope = use(AskableScope);
  return (
    <AskableScope value={test || page ? id : outerScope}>
      <div className="stack">
        <div className={`tab-head ${page ? "of-page" : test ? "of-test" : "repeats-label"}`}>
          <div>
            <Heading>{page?.heading ?? name}</Heading>
            {page && <p className="lead">{page.description}</p>}
          </div>
          {page?.picture && <Picture src={page.picture} shownAt={200} />}
          {page?.test ? (
            <TestPanel id={id} test={page.test} />
          ) : (
            test && <TestPanel id={id} test={test} isPart />
          )}
        </div>
        <UnderHeading>
          <IsInTab value>
            <Blocks blocks={page?.blocks ?? blocks} />
          </IsInTab>
        </UnderHeading>
        <div className="tab-foot wrapping-row">
          {page && (
            <Link href={page.route} className="text-link">
              {openPage}
              <span className="visually-hidden">: {page.heading}</span>
              <Icon icon="arrow-right" />
            </Link>
          )}
          {!use(IsInTab) && <CopyLink id={id} />}
        </div>
      </div>
    </AskableScope>
  );
}

/** The sector's tests that have no page, and so no tab. */
function SectorRows({ block: { id, sector = "", title, tabs } }: BlockProps<"tabs">): ReactNode {
  const { rows = [], linkedLists } = usePage();
  const heading = useLabels().test.more;
  const tests = rows.filter((test) => withoutMarks(test.sector ?? "") === withoutMarks(sector));
  return (
    tests.length > 0 && (
      <div className="sector-rows">
        {(tabs ?? !title) && <Heading>{heading}</Heading>}
        <ListNotes tests={tests} />
        <TestRows tests={tests} columns={columnsOf(tests)} isLinked={linkedLists?.includes(id)} />
      </div>
    )
  );
}

export default function Tabs({ block }: BlockProps<"tabs">): ReactNode {
  const tabs = (block.tabs ?? []).map((tab) => ({
    id: tab.id,
    label: tab.label,
    content: <TabContent tab={tab} />,
  }));
  return (
    <Section block={block}>
      {tabs.length > 0 && (
        <TabSet id={block.id} label={block.title} variant={block.variant ?? "standard"} tabs={tabs} />
      )}
      <SectorRows block={block} />
    </Section>
  );
}
