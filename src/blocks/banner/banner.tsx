import type { ReactNode } from "react";
import type { BlockProps } from "../../engine/blocks.tsx";
import { useSite } from "../../engine/contexts.ts";
import { Heading } from "../../engine/heading.tsx";
import { withoutMarks } from "../../model/content/marks.ts";
import { fillGaps } from "../../model/content/wording.ts";
import { Aliases } from "../../ui/aliases.tsx";
import { Icon, IconBadge } from "../../ui/icon.tsx";
import { Actions, Link } from "../../ui/link.tsx";
import { Picture } from "../../ui/picture.tsx";
import { Phrase, Subtext } from "../../ui/rich-text.tsx";
import { Slides } from "../../ui/slides.tsx";
import "./banner.css";

function Claim(): ReactNode {
  const { accreditations = [], labels } = useSite();
  const standards = [
    ...new Set(accreditations.map(({ standard }) => withoutMarks(standard).replaceAll(" ", "\u00a0"))),
  ].join(" · ");
  return (
    standards && (
      <p className="banner-claim">
        <Icon icon="check" />
        <span>{fillGaps(labels.accreditation.claim, { standards })}</span>
      </p>
    )
  );
}

export default function Banner({ block }: BlockProps<"banner">): ReactNode {
  const { id, eyebrow, heading, text, image, actions, slides } = block;
  const highlights = slides?.map(({ title, text: line, icon, link }, index) => (
    <div key={index} className="banner-slide side-text outlined">
      <IconBadge icon={icon} />
      <p>
        <strong>{link ? <Link href={link}>{title}</Link> : title}</strong> <Phrase text={line} />
      </p>
    </div>
  ));
  return (
    <div id={id} className="block banner dark" data-tone="dark">
      <Aliases of={id} />{" "}
      <div className={image ? "block-body with-picture" : "block-body"}>
        <div className="banner-text">
          {eyebrow && <p className="eyebrow">{eyebrow}</p>}
          <Heading>{heading}</Heading>
          <Subtext text={text} />
          {block.accreditations && <Claim />}
          <Actions actions={actions} />
        </div>
        {image && <Picture {...image} className="banner-picture" isEager />}
        {highlights && <Slides id={block.id} label={heading} slides={highlights} isPhoneOnly />}
      </div>
    </div>
  );
}
