import type { ReactNode } from "react";
import type { RichText } from "../model/content/rich-text.ts";
import { Phrase } from "./rich-text.tsx";
import { FittedTable } from "./fitted-table.tsx";

interface Props {
  caption: string;
  /** An empty heading is a corner with nothing to say. */
  columns: string[];
  rows: RichText[][];
}

export function DataTable({ caption, columns, rows }: Props): ReactNode {
  return (
    <FittedTable label={caption} columnCount={columns.length}>
      <caption>{caption}</caption>
      <thead>
        <tr>
          {columns.map((column, index) =>
            column ? (
              <th key={index} scope="col">
                {column}
              </th>
            ) : (
              <td key={index} />
            ),
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name = [], ...cells], row) => (
          <tr key={row}>
            <th scope="row">
              <Phrase text={name} />
            </th>
            {cells.map((cell, index) => (
              <td key={index} data-column={columns[index + 1]}>
                <Phrase text={cell} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </FittedTable>
  );
}
