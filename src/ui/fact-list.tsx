import type { ReactNode } from "react";
import type { RichText } from "../model/content/rich-text.ts";
import { Phrase } from "./rich-text.tsx";

interface Props<Value> {
  facts: { label: string; value: Value }[];
  className: string;
}

export function FactList({ facts, className }: Props<ReactNode>): ReactNode {
  return (
    <dl className={className}>
      {facts.map(({ label, value }, index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Facts whose values are formatted text. */
export function RichFactList({ facts, className }: Props<RichText>): ReactNode {
  const shown = facts.map(({ label, value }) => ({ label, value: <Phrase text={value} /> }));
  return <FactList className={className} facts={shown} />;
}
