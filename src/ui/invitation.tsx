import type { ReactNode } from "react";
import { Heading } from "../engine/heading.tsx";
import type { Action } from "../model/content/content.generated.ts";
import type { Resolved } from "../model/content/fields.ts";
import type { RichText } from "../model/content/rich-text.ts";
import { Actions } from "./link.tsx";
import { Subtext } from "./rich-text.tsx";
import "./invitation.css";

interface Props {
  heading: string;
  text?: RichText;
  actions: Resolved<Action>[];
}

/** A coloured band that asks the visitor to take the next step. */
export function Invitation({ heading, text, actions }: Props): ReactNode {
  return (
    <div className="invitation wrapping-row  dark">
      <div>
        <Heading>{heading}</Heading>
        <Subtext text={text} />
      </div>
      <Actions actions={actions} />
    </div>
  );
}
