export type JsonPath = (string | number)[];

/** A value of the content. With an empty path, it is the whole file. */
export interface Place {
  file: string;
  path: JsonPath;
}

/** Where in a Markdown text some words are shown. Both count from 0. */
export interface TextPoint {
  /** The index among the parts that are translated one by one. */
  paragraph?: number;
  /** The index among the paragraphs, headings and cells of the text, or of that part's translation. */
  line?: number;
}

export const placeKey = ({ file, path }: Place): string => [file, ...path].join("›");

export const liesIn = (inner: Place, outer: Place): boolean =>
  `${placeKey(inner)}›`.startsWith(`${placeKey(outer)}›`);
