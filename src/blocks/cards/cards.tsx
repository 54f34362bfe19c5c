import type { ReactNode } from "react";
import type { BlockProps } from "../../engine/blocks.tsx";
import { Heading, UnderHeading } from "../../engine/heading.tsx";
import type { BlockOf } from "../../model/content/fields.ts";
import { Aliases } from "../../ui/aliases.tsx";
import { Icon, IconBadge } from "../../ui/icon.tsx";
import { Link } from "../../ui/link.tsx";
import { Picture } from "../../ui/picture.tsx";
import { Prose } from "../../ui/rich-text.tsx";
import { Section } from "../../ui/section.tsx";
import { Overlay } from "./overlay.tsx";
import "./cards.css";

type CardData = BlockOf<"cards">["cards"][number];

function CardItem({ card: { id, title, text, icon, image, link, overlay } }: { card: CardData }): ReactNode {
  return (
    <li id={id} className="card">
      {image && <Picture {...image} className="card-picture" shownAt={400} />}
      <IconBadge icon={icon} />
      <Heading className="card-title">
        <Aliases of={id} />{" "}
        {link ? (
          <Link href={link} className="cover-link">
            {title}
          </Link>
        ) : (
          title
        )}
      </Heading>
      <UnderHeading>
        <Prose text={text} className="card-text" />
        {overlay ? (
          <Overlay id={id} overlay={overlay} />
        ) : (
          link && (
            <span className="card-arrow">
              <Icon icon="arrow-right" />
            </span>
          )
        )}
      </UnderHeading>
    </li>
  );
}

export default function Cards({ block }: BlockProps<"cards">): ReactNode {
  return (
    <Section block={block}>
      <ul className="grid cards" data-columns={block.columns}>
        {block.cards.map((card) => (
          <CardItem key={card.id} card={card} />
        ))}
      </ul>
    </Section>
  );
}
