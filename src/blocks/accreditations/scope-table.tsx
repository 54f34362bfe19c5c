import type { ReactNode } from "react";
import { useLabels } from "../../engine/contexts.ts";
import { isRow, type TestSummary } from "../../model/lab/tests.ts";
import { keepTogether } from "../../ui/lab/test-facts.tsx";
import { Link } from "../../ui/link.tsx";

/** The tests that one accreditation covers, under their sectors. */
export function ScopeTable({ caption, tests }: { caption: string; tests: TestSummary[] }): ReactNode {
  const { test: labels, catalogue } = useLabels();
  if (tests.length === 0) return null;
  const hasCodes = tests.some(({ code }) => code);
  const headings = [labels.name, ...(hasCodes ? [labels.code] : []), labels.standards];
  return (
    <div className="card scope">
      <table className="scope-table">
        <caption>{caption}</caption>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        {[...new Set(tests.map(({ sector }) => sector))].map((sector) => (
          <tbody key={sector ?? ""}>
            <tr>
              <th scope="rowgroup" colSpan={headings.length}>
                {sector ?? catalogue.otherSector}
              </th>
            </tr>
            {tests
              .filter((test) => test.sector === sector)
              .map((test) => {
                const href = isRow(test) ? test.listedAt : test.id;
                return (
                  <tr key={test.id}>
                    <td>{href ? <Link href={href}>{test.name}</Link> : test.name}</td>
                    {hasCodes && <td>{test.code}</td>}
                    <td>{test.standards.map(keepTogether).join(", ")}</td>
                  </tr>
                );
              })}
          </tbody>
        ))}
      </table>
    </div>
  );
}
