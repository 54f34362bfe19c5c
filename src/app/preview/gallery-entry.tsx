import { type ReactNode, useState } from "react";
import { Blocks } from "../../engine/blocks.tsx";
import { Heading, UnderHeading } from "../../engine/heading.tsx";
import type { ResolvedBlock } from "../../model/content/fields.ts";
import type { BlockReference, FieldReference } from "../../model/api/preview.ts";

export const entryId = (type: string): string => `gallery_${type}`;

function JsonToCopy({ json }: { json: string }): ReactNode {
  const [outcome, setOutcome] = useState<string>();
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(json).then(
      () => setOutcome("Copied"),
      () => setOutcome("Select the text to copy it"),
    );
  return (
    <div className="gallery-json">
      <button type="button" onClick={copy} onBlur={() => setOutcome(undefined)} aria-live="polite">
        {outcome ?? "Copy"}
      </button>
      <pre>{json}</pre>
    </div>
  );
}

function FieldTable({ fields }: { fields: FieldReference[] }): ReactNode {
  return (
    <details className="gallery-fields">
      <summary>All fields</summary>
      <table>
        <tbody>
          {fields.map(({ name, kind, isRequired, description }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{isRequired ? `${kind}, required` : kind}</td>
              <td>{description}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

/** One kind of block. `blocks` are its examples, resolved. */
export function GalleryEntry(props: BlockReference & { blocks: ResolvedBlock[] }): ReactNode {
  const { type, description, fields, examples, blocks } = props;
  return (
    <section id={entryId(type)} className="gallery-entry one-column">
      <Heading>{type}</Heading>
      <p>{description}</p>
      <UnderHeading>
        {examples.map((json, index) => (
          <div key={json} className="gallery-example one-column outlined">
            <div className="gallery-stage page">
              <Blocks blocks={blocks.slice(index, index + 1)} />
            </div>
            <JsonToCopy json={json} />
          </div>
        ))}
      </UnderHeading>
      <FieldTable fields={fields} />
    </section>
  );
}
