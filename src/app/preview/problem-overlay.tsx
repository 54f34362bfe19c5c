import type { ReactNode } from "react";
import type { Report } from "../../model/api/preview.ts";
import "./problem-overlay.css";

function ProblemTexts({ texts }: { texts: string[] }): ReactNode {
  return texts.map((text, index) => <pre key={index}>{text}</pre>);
}

/** Being modal, it lies above a dialog that the site itself has open. */
const openModal = (dialog: HTMLDialogElement | null): void => dialog?.showModal();

/** Errors cover the page, which stays as it was. Warnings wait in a corner. */
export function ProblemOverlay({ errors, warnings }: Report): ReactNode {
  if (errors.length > 0) {
    return (
      <dialog
        // Escape closes it, and the next change of the errors opens it again.
        key={errors.join()}
        ref={openModal}
        className="preview-problems"
        role="alertdialog"
        aria-labelledby="preview_heading"
      >
        <h2 id="preview_heading">
          The content has {errors.length === 1 ? "a mistake" : `${errors.length} mistakes`}
        </h2>
        <p>Correct it and save, and this message goes by itself.</p>
        <ProblemTexts texts={errors} />
      </dialog>
    );
  }
  return (
    warnings.length > 0 && (
      <details className="preview-problems">
        <summary>{warnings.length === 1 ? "1 warning" : `${warnings.length} warnings`}</summary>
        <ProblemTexts texts={warnings} />
      </details>
    )
  );
}
