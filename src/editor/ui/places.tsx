import type { ReactNode } from "react";
import type { Files } from "../../core/edit/files.ts";
import type { Field } from "../../core/schema/field.ts";
import { trailText } from "../wording/labels.ts";

/** The places that a change will reach, for reading before it is made. */
export const PlaceList = ({ fields, files }: { fields: Field[]; files: Files }): ReactNode =>
  fields.length > 0 && (
    <ul className="plain-list report" aria-label="Places" tabIndex={0}>
      {fields.map((field, index) => (
        <li key={index}>{trailText(field, files)}</li>
      ))}
    </ul>
  );
