import type { ReactNode } from "react";
import type { Wording } from "../model/inquiry/form.ts";

export function InquiryReference({ reference, wording }: { reference: string; wording: Wording }): ReactNode {
  const [before, after] = wording.reference.split("{reference}");
  return (
    <p>
      {before}
      <strong className="reference" translate="no">
        {reference}
      </strong>
      {after}
    </p>
  );
}
