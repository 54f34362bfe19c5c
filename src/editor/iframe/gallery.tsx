import type { ReactNode } from "react";
import { Blocks } from "../../engine/blocks.tsx";
import { UnderHeading } from "../../engine/heading.tsx";
import type { InitialData } from "../../model/site/page-data.ts";
import type { BlockChoice } from "./api.ts";
import { BlockScope } from "../../app/block-scope.tsx";

interface Props extends InitialData {
  choices: BlockChoice[];
  onChoose(type: string): void;
}

/** Each kind of block as a small picture of its example, in the site's own colours. */
export function Gallery({ site, page, choices, onChoose }: Props): ReactNode {
  return (
    <BlockScope site={site} page={page}>
      <ul className="block-choices">
        {choices.map(({ type, name, description }) => (
          <li key={type}>
            <div className="block-miniature" inert>
              <div className="page">
                <UnderHeading>
                  <Blocks blocks={page.blocks.filter((block) => block.type === type).slice(0, 1)} />
                </UnderHeading>
              </div>
            </div>
            <button type="button" aria-describedby={`about_${type}`} onClick={() => onChoose(type)}>
              {name}
            </button>
            <p id={`about_${type}`}>{description}</p>
          </li>
        ))}
      </ul>
    </BlockScope>
  );
}
