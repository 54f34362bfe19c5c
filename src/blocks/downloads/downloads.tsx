import type { ReactNode } from "react";
import type { BlockProps } from "../../engine/blocks.tsx";
import { useLabels } from "../../engine/contexts.ts";
import type { SiteData } from "../../model/site/page-data.ts";
import { fillGaps } from "../../model/content/wording.ts";
import { IconBadge } from "../../ui/icon.tsx";
import { Link } from "../../ui/link.tsx";
import { Section } from "../../ui/section.tsx";
import "./downloads.css";

function formatFileSize(bytes: number, { common }: SiteData["labels"]): string {
  const [whole = "", tenths = ""] = (bytes / 1e6).toFixed(1).split(".");
  return fillGaps(bytes < 1e6 ? common.kilobytes : common.megabytes, {
    size: Math.ceil(bytes / 1e3),
    whole,
    tenths,
  });
}

export default function Downloads({ block }: BlockProps<"downloads">): ReactNode {
  const labels = useLabels();
  return (
    <Section block={block}>
      <ul className="grid downloads">
        {block.files.map(({ label, text, file: { href, extension, bytes } }, index) => (
          <li key={index} className="card">
            <IconBadge icon="download" />
            <div>
              <Link href={href} className="cover-link card-title" download="">
                {label}{" "}
                <span className="fine-print">
                  ({extension.toUpperCase()}
                  {bytes ? `, ${formatFileSize(bytes, labels)}` : ""})
                </span>
              </Link>
              {text && <p className="side-text">{text}</p>}
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}
