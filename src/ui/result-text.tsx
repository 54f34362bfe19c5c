import { Fragment, type ReactNode } from "react";
import type { Found } from "../client/search.ts";
import type { MarkedText } from "../client/search-snippet.ts";
import "./result-text.css";

const highlightMatches = (pieces: MarkedText): ReactNode =>
  pieces.map((piece, at) => (at % 2 ? <mark key={at}>{piece}</mark> : piece));

/** A search result's wording, with the matching words marked. */
export function ResultText({ found: { title, page, snippet } }: { found: Found }): ReactNode {
  // A translator replaces the texts in here, so new wording gets new elements.
  return (
    <Fragment key={[title, page, snippet].join()}>
      <span className="result-title">
        {highlightMatches(title)}
        {page && <span className="result-page side-text"> · {page}</span>}
      </span>
      <span className="result-snippet side-text"> {highlightMatches(snippet)}</span>
    </Fragment>
  );
}
