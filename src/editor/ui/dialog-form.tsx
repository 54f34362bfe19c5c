import { type ComponentProps, type ReactNode, useId, useState } from "react";
import { DelayNote } from "./delay-note.tsx";
import { messageOf } from "./dialogs.tsx";
import { FailureNote } from "./failure-note.tsx";
import { Button } from "./icon.tsx";
import { TextInput } from "./text-input.tsx";

interface Props {
  action: string;
  isDangerous?: boolean;
  /** If this throws, the error is shown and the form stays open. */
  onSubmit(valueOf: (name: string) => string): unknown;
  children: ReactNode;
}

export function DialogForm({ action, isDangerous, onSubmit, children }: Props): ReactNode {
  const [{ isBusy, failure }, setState] = useState<{ isBusy?: boolean; failure?: string }>({});
  async function submit(form: HTMLFormElement): Promise<void> {
    const data = new FormData(form);
    setState({ isBusy: true });
    try {
      await onSubmit((name) => String(data.get(name) ?? "").trim());
      setState({});
    } catch (error) {
      setState({ failure: messageOf(error) });
    }
  }
  return (
    <form
      className="stack"
      method="post"
      onSubmit={(event) => {
        event.preventDefault();
        if (!isBusy) void submit(event.currentTarget);
      }}
    >
      {children}
      {isBusy && <DelayNote />}
      <FailureNote text={failure} />
      <div className="dialog-actions">
        <Button
          type="submit"
          className={isDangerous ? "button danger" : "button primary"}
          aria-disabled={isBusy}
          icon={isBusy ? "loader-circle" : undefined}
        >
          {action}
        </Button>
      </div>
    </form>
  );
}

interface Labelled {
  label: string;
  help?: string;
}

function LabelledControl({
  label,
  help,
  children,
}: Labelled & { children(id: string): ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children(id)}
      {help && <p className="help">{help}</p>}
    </div>
  );
}

export function Input({ label, help, ...props }: Labelled & ComponentProps<"input">): ReactNode {
  return (
    <LabelledControl {...{ label, help }}>
      {(id) => <TextInput id={id} required autoComplete="off" {...props} />}
    </LabelledControl>
  );
}

export function TextArea({ label, help, ...props }: Labelled & ComponentProps<"textarea">): ReactNode {
  return (
    <LabelledControl {...{ label, help }}>
      {(id) => <textarea id={id} rows={3} required {...props} />}
    </LabelledControl>
  );
}

export function Select({
  label,
  help,
  choices,
  ...props
}: Labelled & ComponentProps<"select"> & { choices: [value: string, label: string][] }): ReactNode {
  return (
    <LabelledControl {...{ label, help }}>
      {(id) => (
        <select id={id} {...props}>
          {choices.map(([value, words]) => (
            <option key={value} value={value}>
              {words}
            </option>
          ))}
        </select>
      )}
    </LabelledControl>
  );
}
