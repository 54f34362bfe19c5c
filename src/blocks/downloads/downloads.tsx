import type { ReactNode } from "react";
import type { BlockProps } from "../../engine/blocks.tsx";
import { IconBadge } from "../../ui/icon.tsx";
import { Link } from "../../ui/link.tsx";
import { Section } from "../../ui/section.tsx";
import "./downloads.css";

function sizeOf(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export default function Downloads({ block }: BlockProps<"downloads">): ReactNode {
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
                  {bytes ? `, ${sizeOf(bytes)}` : ""})
                </span>
              </Link>
              {text && <p>{text}</p>}
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}
