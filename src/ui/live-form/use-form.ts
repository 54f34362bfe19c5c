import { useAtomValue, useStore } from "jotai";
import { type RefObject, type SyntheticEvent, useLayoutEffect, useRef } from "react";
import { flushSync } from "react-dom";
import { hasApi, hasBundledServer } from "../../model/api/addresses.ts";
import { usePage, useSite } from "../../engine/contexts.ts";
import {
  fileError,
  fileErrors,
  formErrors,
  type FormErrors,
  lostFileErrors,
} from "../../model/inquiry/form-errors.ts";
import { type Form, withoutFileFields } from "../../model/inquiry/form.ts";
import type { Item } from "../../model/inquiry/items.ts";
import { type Attachment, extras, type Submission, trimInvisible } from "../../model/inquiry/submission.ts";
import { changeAtom, enterFormAtom, leaveFormAtom, loadApi, sendAtom, type Sending } from "./sending.ts";
import { type FormState, formAtom, heldFiles, withAnswers } from "./state.ts";

/** A form at one of its places. */
export interface LiveForm extends FormState {
  formRef: RefObject<HTMLFormElement | null>;
  place: string;
  items: Item[];
  errors: FormErrors;
  onChange(name: string, answers: string[]): void;
  onFiles(name: string, picked: File[]): void;
  /** Takes out a file, or the name of one that a reload has lost. */
  removeFile(name: string, file: File | string): void;
  onSubmit(event: SyntheticEvent): void;
  /** Ends the thanks. */
  reopen(): void;
}

const attachmentsOf = (files: FormState["files"]): Attachment[] =>
  [...files].flatMap(([field, chosen]) => chosen.map(({ name, size }) => ({ field, name, size })));

const isSameFile = (a: File, b: File): boolean =>
  a.name === b.name && a.size === b.size && a.lastModified === b.lastModified;

/** What the form's controls hold, just as a browser without scripts would post it. */
function readAnswers(element: HTMLFormElement | null): Pick<FormState, "answers" | "files"> {
  const [answers, files] = [new URLSearchParams(), new Map<string, File[]>()];
  for (const [name, value] of new FormData(element ?? undefined)) {
    if (typeof value === "string") answers.append(name, value);
    else if (value.name) files.set(name, [...(files.get(name) ?? []), value]);
  }
  return { answers, files };
}

export function useForm(
  form: Form,
  id: string,
  shownItems: Item[],
  onArrival: Sending["onArrival"],
): LiveForm {
  const site = useSite();
  const place = `${usePage().route}#${id}`;
  const store = useStore();
  const formRef = useRef<HTMLFormElement>(null);
  const { name } = form;
  const state = useAtomValue(formAtom(name));
  const now = (): FormState => store.get(formAtom(name));
  const change = (changes: Partial<FormState>): void => store.set(changeAtom, name, changes);
  const asked = hasBundledServer(site) ? form : withoutFileFields(form);
  const items = shownItems.map((item) => ({ ...item, count: trimInvisible(item.count ?? "") || undefined }));
  const isOwnOutcome = (state.place ?? place) === place;
  const status = isOwnOutcome || state.status === "sending" ? state.status : "idle";

  function onChange(field: string, answers: string[]): void {
    const before = now();
    if (before.status === "sending") return;
    change({
      answers: withAnswers(before.answers, [[field, answers]]),
      status: before.status === "sent" ? "idle" : before.status,
      refusals: new Map([...(before.refusals ?? [])].filter(([refused]) => refused !== field)),
    });
  }

  function changeFiles(field: string, isKept: (file: File | string) => boolean, added: File[] = []): void {
    if (now().status === "sending") return;
    const held = [...heldFiles(field, now()).filter(isKept), ...added];
    change({
      files: new Map(now().files).set(
        field,
        held.filter((file) => file instanceof File),
      ),
    });
    onChange(
      field,
      held.map((file) => (file instanceof File ? file.name : file)),
    );
  }

  function onFiles(field: string, picked: File[]): void {
    // The visitor has been told of a file that cannot go, and picks another in its place.
    const isRefused = ({ name: fileName, size }: File): boolean =>
      Boolean(
        fileError([{ field, name: fileName, size }], site.inquiry) ??
        now().refusals?.get(field)?.includes(fileName),
      );
    const isReplaced = (file: File | string): boolean =>
      picked.some((other) =>
        file instanceof File ? isSameFile(file, other) || isRefused(file) : file === other.name,
      );
    changeFiles(field, (file) => !isReplaced(file), picked);
  }

  useLayoutEffect(() => {
    // What was given before the scripts arrived wins over the stored draft.
    const { answers, files } = readAnswers(formRef.current);
    store.set(enterFormAtom, name, place);
    for (const field of [
      ...form.fields.flatMap((each) => (each.kind === "file" ? [] : each.name)),
      extras.urgent,
    ]) {
      const given = answers.getAll(field);
      if (given.some(Boolean) && now().status !== "sent") onChange(field, given);
    }
    for (const [field, chosen] of files) onFiles(field, chosen);
    // Fetched now, while the network is there and this deployment's files still are.
    loadApi().catch(() => undefined);
    return () => store.set(leaveFormAtom, name);
    // oxlint-disable-next-line exhaustive-deps -- once for each form that comes on screen
  }, [store, name]);

  const focusFault = (): void => formRef.current?.querySelector<HTMLElement>("[aria-invalid]")?.focus();

  function onSubmit(event: SyntheticEvent): void {
    event.preventDefault();
    if (now().status === "sending" || status === "sent") return;
    const { answers } = readAnswers(formRef.current);
    const submission: Submission = { answers, files: attachmentsOf(now().files), items };
    if (formErrors(asked, submission, site.inquiry).size > 0) {
      // The message must be there when focus arrives, for a screen reader to read it.
      flushSync(() => change({ status: "invalid", place }));
      focusFault();
    } else if (hasApi(site)) void store.set(sendAtom, { site, form, submission, place, onArrival });
    else change({ status: "composed", place });
  }

  const shown: Submission = { answers: state.answers, files: attachmentsOf(state.files), items };
  // A file that cannot go is named at once, and all else after Submit.
  const errors =
    status === "invalid"
      ? new Map([...(state.refusals ?? []), ...formErrors(asked, shown, site.inquiry)])
      : new Map([...lostFileErrors(asked, shown, site.inquiry), ...fileErrors(shown.files, site.inquiry)]);
  const isServerRefusal = status === "invalid" && Boolean(state.refusals?.size);
  useLayoutEffect(() => void (isServerRefusal && focusFault()), [isServerRefusal]);

  return {
    ...state,
    status,
    place,
    items,
    formRef,
    errors,
    onChange,
    onFiles,
    onSubmit,
    receipt: status === "sent" ? state.receipt : undefined,
    removeFile: (field, file) => changeFiles(field, (other) => other !== file),
    reopen: () => status === "sent" && change({ status: "idle" }),
  };
}
