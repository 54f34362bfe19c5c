import type { Field } from "../../core/schema/field.ts";

export interface ControlProps {
  field: Field;
  /** The attributes for the element that takes the focus. */
  attributes: {
    id: string;
    "aria-labelledby"?: string;
    "aria-label"?: string;
    "aria-describedby"?: string;
    "aria-invalid"?: boolean;
  };
}
