import { useAtomValue, useStore } from "jotai";
import { type RefObject, type SyntheticEvent, useLayoutEffect, useRef } from "react";
import { flushSync } from "react-dom";
import { hasApi, hasBundledServer } from "../../model/api/addresses.ts";
import { useSite } from "../../engine/contexts.ts";
import { fileErrors, formErrors, type FormErrors } from "../../model/inquiry/form-errors.ts";
import { type Form, withoutFileFields } from "../../model/inquiry/form.ts";
import { type Attachment, extras, itemsIn, type Submission } from "../../model/inquiry/submission.ts";
import { changeAtom, enterFormAtom, leaveFormAtom, loadApi, sendAtom, type Sending } from "./sending.ts";
import { type FormState, formAtom, withAnswers } from "./state.ts";

interface FormInUse extends FormState {
  formRef: RefObject<HTMLFormElement | null>;
  errors: FormErrors;
  onChange(name: string, answers: string[]): void;
  onFiles(name: string, files: File[]): void;
  onSubmit(event: SyntheticEvent): void;
}

const attachmentsOf = (files: FormState["files"]): Attachment[] =>
  [...files].flatMap(([field, chosen]) => chosen.map(({ name, size }) => ({ field, name, size })));

/** What the form's controls hold, just as a browser without scripts would post it. */
function readAnswers(element: HTMLFormElement | null): {
  answers: URLSearchParams;
  files: FormState["files"];
} {
  const [answers, files] = [new URLSearchParams(), new Map<string, File[]>()];
  for (const [name, value] of new FormData(element ?? undefined)) {
    if (typeof value === "string") answers.append(name, value);
    else if (value.name) files.set(name, [...(files.get(name) ?? []), value]);
  }
  return { answers, files };
}

export function useForm(form: Form, sending: Pick<Sending, "link" | "onArrival">): FormInUse {
  const site = useSite();
  const store = useStore();
  const formRef = useRef<HTMLFormElement>(null);
  const { name } = form;
  const state = useAtomValue(formAtom(name));
  const now = (): FormState => store.get(formAtom(name));
  const asked = hasBundledServer(site) ? form : withoutFileFields(form);

  function onChange(field: string, answers: string[]): void {
    const { status, answers: before } = now();
    if (status !== "sending")
      store.set(changeAtom, name, {
        answers: withAnswers(before, [[field, answers]]),
        status: status === "sent" ? "idle" : status,
      });
  }

  function onFiles(field: string, files: File[]): void {
    if (now().status === "sending") return;
    store.set(changeAtom, name, { files: new Map(now().files).set(field, files) });
    onChange(
      field,
      files.map((file) => file.name),
    );
  }

  useLayoutEffect(() => {
    // What was given before the scripts arrived wins over the stored draft.
    const { answers, files } = readAnswers(formRef.current);
    store.set(enterFormAtom, name);
    for (const field of [...form.fields.map((each) => each.name), extras.urgent]) {
      const given = answers.getAll(field);
      if (given.some(Boolean) && now().status !== "sent") onChange(field, given);
    }
    for (const [field, chosen] of files) onFiles(field, chosen);
    // Fetched now, while the network is there and this deployment's files still are.
    loadApi().catch(() => undefined);
    return () => store.set(leaveFormAtom, name);
    // oxlint-disable-next-line exhaustive-deps -- once for each form that comes on screen
  }, [store, name]);

  function onSubmit(event: SyntheticEvent): void {
    event.preventDefault();
    if (["sending", "sent"].includes(now().status)) return;
    const { answers } = readAnswers(formRef.current);
    const submission: Submission = { answers, files: attachmentsOf(now().files), items: itemsIn(answers) };
    const [faulty] = formErrors(asked, submission, site.inquiry).keys();
    if (faulty) {
      // The message must be there when focus arrives, for a screen reader to read it.
      flushSync(() => store.set(changeAtom, name, { status: "invalid" }));
      return formRef.current?.querySelector<HTMLElement>(`[name="${faulty}"]`)?.focus();
    }
    if (hasApi(site)) void store.set(sendAtom, { site, form, submission, ...sending });
    else store.set(changeAtom, name, { status: "composed" });
  }

  const files = attachmentsOf(state.files);
  // A wrong file is named as soon as it is chosen.
  const errors =
    state.status === "invalid"
      ? formErrors(asked, { answers: state.answers, files, items: [] }, site.inquiry)
      : fileErrors(files, site.inquiry);
  return { ...state, formRef, errors, onChange, onFiles, onSubmit };
}
