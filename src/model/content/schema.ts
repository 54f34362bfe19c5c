/** The part of JSON Schema that the files in schemas/ use. */
export interface Schema {
  $schema?: string;
  $id?: string;
  $ref?: string;
  title?: string;
  /** Written for both readers: someone in a form, and someone in a JSON file. */
  description?: string;
  /** What only someone in a JSON file needs to know. The references and the check add it to the description. */
  jsonHint?: string;
  type?: string | string[];
  const?: string;
  enum?: string[];
  required?: string[];
  properties?: Record<string, Schema>;
  additionalProperties?: boolean | Schema;
  items?: Schema;
  minItems?: number;
  maxItems?: number;
  pattern?: string;
  oneOf?: Schema[];
  else?: Schema;
  discriminator?: { propertyName: string };
  definitions?: Record<string, Schema>;
  examples?: unknown[];
  default?: unknown;
  /** The hint for a text that does not match its pattern. VS Code shows it too. */
  patternErrorMessage?: string;
  /** What a form shows in place of that hint, where the hint speaks of JSON. */
  patternFormHint?: string;
  /** On a list of rows: the sibling list whose length each row must have. */
  cellsPer?: string;
  /** On a list: the fields, one to an entry, whose values must rise. The last entry has none. */
  ascendingBy?: string[];
  /** On an entry that has an id: the search lists it by itself, under the words of these fields. */
  foundBy?: string[];
  /** On such an entry: it can be asked for even if it states no facts of a test. */
  isProduct?: boolean;
  /** On a text: overrules its kind on whether other languages have their own. */
  isTranslated?: boolean;
  /** What the editor calls a field, where its name would not do. */
  label?: string;
  /** Whether the editor folds a field away. Left out, it does so with optional numbers, switches and choices. */
  isRare?: boolean;
  /** Two entries of a list that differ in this field are never the same entry. */
 isKey?: boolean;
 /** On a name for programs: the sibling field that the editor makes a new one from. */
  madeFrom?: string;
  /** On a stand-in note: the sibling field that has to be filled in before the note goes by itself. */
  about?: string;
}
