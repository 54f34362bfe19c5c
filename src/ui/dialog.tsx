import { type ReactNode, useLayoutEffect, useRef } from "react";
import { openLayer } from "../client/history.ts";
import { Boundary } from "../engine/boundary.tsx";
import { useLabels } from "../engine/contexts.ts";
import { CloseButton } from "./icon.tsx";
import "./dialog.css";

interface Props {
  isOpen: boolean;
  onClose(): void;
  label: string;
  className: string;
  children: ReactNode;
}

/** A modal dialog. The browser keeps focus inside it, closes it on Escape and gives focus back. Back closes it too. */
export function Dialog({ isOpen, onClose, label, className, children }: Props): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const pressedBackdrop = useRef(false);
  const { failure } = useLabels();
  useLayoutEffect(() => {
    const dialog = ref.current;
    if (!isOpen || !dialog) return undefined;
    dialog.showModal();
    dialog.querySelector("input")?.focus();
    const leaveLayer = openLayer(() => dialog.close());
    return () => {
      dialog.close();
      leaveLayer();
    };
  }, [isOpen]);
  return (
    <dialog
      ref={ref}
      className={`dialog ${className}`}
      aria-label={label}
      // The event comes late, so by then the dialog may have been opened again.
      onClose={() => ref.current?.open || onClose()}
      // A selection that is dragged out of the dialog also ends in a click on the backdrop.
      onPointerDown={({ target }) => (pressedBackdrop.current = target === ref.current)}
      onClick={({ target }) => target === ref.current && pressedBackdrop.current && onClose()}
    >
      <div className="dialog-body">
        {/* First, so that it takes the focus and a long dialog opens at its top. */}
        <CloseButton onClick={onClose} />
        <Boundary key={String(isOpen)} fallback={<p className="dialog-failed">{failure.block}</p>}>
          {children}
        </Boundary>
      </div>
    </dialog>
  );
}
