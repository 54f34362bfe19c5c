import type { ReactNode } from "react";
import type { Changes } from "../../core/changes/compare.ts";
import type { Difference } from "../../core/changes/differences.ts";
import { type OtherFile, otherFilesNotice } from "../../core/changes/other-files.ts";
import { noChangeNote, reportSections } from "../../core/changes/report.ts";
import { formatCount } from "../../core/problems/phrasing.ts";
import { isTranslationFile } from "../../core/read/inventory.ts";
import { useFiles } from "../state/work.ts";
import { fileLabel } from "../wording/labels.ts";
import { Marked } from "../ui/marked.tsx";
import { humanize } from "../../core/schema/labels.ts";

const maxDifferencesShown = 40;

const plainNames: Record<string, string> = { markdown: "text", src: "picture", url: "address" };

const inWords = (where: string): string =>
  where.replace(/(?<=^| › )[\w-]+/g, (name) => humanize(plainNames[name] ?? name));

function Change({ where, before, after, movedTo }: Difference): ReactNode {
  const [was, now] = [before.join("\n"), after.join("\n")];
  const files = useFiles();
  const place = isTranslationFile(where) ? fileLabel(where, files) : inWords(where);
  return (
    <li>
      <p className="help">{place + (movedTo ? `: moved ${movedTo}` : "")}</p>
      {was && (
        <del>
          <Marked text={was} other={now} />
        </del>
      )}
      {now && (
        <ins>
          <Marked text={now} other={was} />
        </ins>
      )}
    </li>
  );
}

export function OtherFilesWarning({ files }: { files: OtherFile[] }): ReactNode {
  const notice = otherFilesNotice(files);
  return (
    notice && (
      <div className="problem other-files" data-severity="warning" role="alert">
        <strong>{notice.heading}</strong>
        <ul className="plain-list">
          {notice.lines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
        <p>{notice.advice}</p>
      </div>
    )
  );
}

/** What `labsite changes` tells a reviewer about the content. */
export function ChangeReport({
  changes,
  otherFiles = [],
}: {
  changes: Changes;
  otherFiles?: OtherFile[];
}): ReactNode {
  const sections = reportSections(changes);
  return (
    <div className="report" role="region" aria-label="What changes" tabIndex={0}>
      {sections.length + changes.moved.length === 0 && <p>{noChangeNote(changes, otherFiles)}</p>}
      {changes.moved.map(({ from, to }) => (
        <p key={from}>{to ? `${from} now leads on to ${to}.` : `${from} goes off the site.`}</p>
      ))}
      {sections.map(([heading, found]) => (
        <div key={heading}>
          <h3>{heading.replaceAll("`", "")}</h3>
          <ul>
            {found.slice(0, maxDifferencesShown).map((difference, index) => (
              <Change key={index} {...difference} />
            ))}
          </ul>
          {found.length > maxDifferencesShown && (
            <p className="help">{`And ${formatCount(found.length - maxDifferencesShown, "more change")}.`}</p>
          )}
        </div>
      ))}
    </div>
  );
}
