import type { ReactNode } from "react";

export const FailureNote = ({ text }: { text?: string }): ReactNode =>
  text && (
    <p className="problem in-lines" data-severity="error" role="alert">
      {text}
    </p>
  );
