import { atom, getDefaultStore, useAtomValue } from "jotai";
import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { Button, ToolButton } from "./icon.tsx";

interface OpenDialog {
  key: number;
  title: string;
  isWide?: boolean;
  body: ReactNode;
  cancel(): void;
}

const questionsAtom = atom<OpenDialog[]>([]);
let count = 0;

/** Opens a dialog, and resolves to what it was answered with, or to nothing if it was closed. */
export function ask<Answer>(
  title: string,
  render: (answer: (value?: Answer) => void) => ReactNode,
  isWide?: boolean,
): Promise<Answer | undefined> {
  const [store, key] = [getDefaultStore(), count++];
  return new Promise((resolve) => {
    function answer(value?: Answer): void {
      store.set(questionsAtom, (all) => all.filter((each) => each.key !== key));
      // Resolves after the dialog has closed and has given the focus back.
      setTimeout(resolve, 0, value);
    }
    store.set(questionsAtom, (all) => [...all, { key, title, isWide, body: render(answer), cancel: answer }]);
  });
}

export const askToConfirm = async (title: string, text: string, action: string): Promise<boolean> =>
  (await ask<true>(title, (answer) => (
    <>
      <p>{text}</p>
      <div className="dialog-actions">
        <Button onClick={() => answer()}>Cancel</Button>
        <Button className="button primary" onClick={() => answer(true)}>
          {action}
        </Button>
      </div>
    </>
  ))) ?? false;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const tellOf = (error: unknown): Promise<unknown> =>
  ask("That did not work", () => (
    <p className="in-lines" role="alert">
      {messageOf(error)}
    </p>
  ));

function Modal({ question: { title, isWide, body, cancel } }: { question: OpenDialog }): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>(".dialog-body :is(input:not([readonly]), select, textarea)")?.focus();
    return () => dialog?.close();
  }, []);
  return (
    <dialog ref={ref} className={isWide ? "wide" : undefined} aria-labelledby={id} onClose={() => cancel()}>
      <div className="dialog-head">
        <h2 id={id}>{title}</h2>
        <ToolButton icon="x" label="Close" onClick={() => cancel()} />
      </div>
      <div className="dialog-body">{body}</div>
    </dialog>
  );
}

export function Dialogs(): ReactNode {
  return useAtomValue(questionsAtom).map((question) => <Modal key={question.key} question={question} />);
}
