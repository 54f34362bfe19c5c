import type { ReactNode } from "react";
import { Heading } from "../engine/heading.tsx";
import type { Steps } from "../model/content/content.generated.ts";
import type { Resolved } from "../model/content/fields.ts";
import { Icon } from "./icon.tsx";
import { Picture } from "./picture.tsx";
import { Subtext } from "./rich-text.tsx";
import "./step-list.css";

interface Props {
  steps: Resolved<Steps>;
  layout?: "row" | "list";
}

export function StepList({ steps, layout = "row" }: Props): ReactNode {
  const isIllustrated = steps.some(({ image }) => image);
  return (
    <ol className="steps bare-list" data-layout={isIllustrated ? "pictures" : layout}>
      {steps.map(({ title, text, icon, image }, index) => (
        <li key={index} className={isIllustrated ? "card" : undefined}>
          {image && <Picture {...image} className="card-picture" shownAt={400} />}
          <span className="step-number" aria-hidden="true">
            {index + 1}
          </span>
          <div className="step-text">
            <Heading className="card-title">
              {icon && <Icon icon={icon} />}
              {title}
            </Heading>
            <Subtext text={text} />
          </div>
        </li>
      ))}
    </ol>
  );
}
