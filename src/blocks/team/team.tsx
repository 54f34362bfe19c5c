import type { ReactNode } from "react";
import type { BlockProps } from "../../engine/blocks.tsx";
import { Heading } from "../../engine/heading.tsx";
import { Picture } from "../../ui/picture.tsx";
import { Subtext } from "../../ui/rich-text.tsx";
import { Section } from "../../ui/section.tsx";
import "./team.css";

export default function Team({ block }: BlockProps<"team">): ReactNode {
  return (
    <Section block={block}>
      <ul className="grid team">
        {block.people.map(({ role, name, text, image }, index) => (
          <li key={index}>
            {image && <Picture {...image} shownAt={320} />}
            <Heading className="card-title">{name ?? role}</Heading>
            {name && <p className="eyebrow">{role}</p>}
            <Subtext text={text} className="side-text" />
          </li>
        ))}
      </ul>
    </Section>
  );
}
