import { useAtomValue } from "jotai";
import type { ReactNode } from "react";
import { hasApi, hasBundledServer, inquiryAddress, isRelative } from "../../model/api/addresses.ts";
import { cameFromAtom } from "../../client/came-from.ts";
import { usePage, useSite } from "../../engine/contexts.ts";
import { FormFields } from "../../form-markup/fields.tsx";
import { type Form, formAddress, inquiryName } from "../../model/inquiry/form.ts";
import { mailtoOf } from "../../model/inquiry/letter.ts";
import type { SiteData } from "../../model/site/page-data.ts";
import type { Item } from "../../model/inquiry/items.ts";
import { extras } from "../../model/inquiry/submission.ts";
import { fillGaps } from "../../model/content/wording.ts";
import { Phrase } from "../rich-text.tsx";
import { ChosenFiles } from "./chosen-files.tsx";
import { Outcome } from "./outcome.tsx";
import { withAnswers } from "./state.ts";
import { useForm } from "./use-form.ts";
import "../../form-markup/fields.css";
import "./form.css";

interface Props {
  /** The id of the form's block. */
  id: string;
  label?: string;
  form: Form;
  /** The requested tests. The children render them and their form fields. */
  items: Item[];
  children: ReactNode;
  onArrival?(): void;
}

const noFiles: File[] = [];

/** Where the form posts without scripts. With no such place, that visitor is given e-mail. */
function plainAction(site: SiteData, { name }: Form): string | undefined {
  if (hasBundledServer(site)) return formAddress(name);
  return name === inquiryName && hasApi(site) && isRelative(site.api.base) ? inquiryAddress(site) : undefined;
}

export function FormView({ id, label, form, items, children, onArrival }: Props): ReactNode {
  const site = useSite();
  const { route } = usePage();
  const cameFrom = useAtomValue(cameFromAtom);
  const { formRef, errors, onChange, onFiles, onSubmit, ...state } = useForm(form, {
    link: `${route}#${id}`,
    onArrival,
  });
  const { status, answers, files } = state;
  const [wording, action, email] = [site.inquiry, plainAction(site, form), form.to ?? site.contact.email];
  const pages = withAnswers(answers, [
    [extras.page, [route]],
    [extras.cameFrom, [cameFrom ?? ""]],
  ]);
  const mailto = mailtoOf(email, form, { answers: pages, files: [], items }, wording);
  const isSending = status === "sending";
  return (
    <>
      <form
        ref={formRef}
        className={action ? "inquiry-form card" : "inquiry-form card needs-script"}
        aria-label={label}
        method="post"
        action={action && action + (site.languageQuery ?? "")}
        encType={hasBundledServer(site) ? "multipart/form-data" : undefined}
        noValidate
        onSubmit={onSubmit}
      >
        {children}
        <FormFields
          {...{ form, wording, answers, errors, cameFrom, onChange, onFiles }}
          idPrefix={id}
          page={route}
          isLocked={isSending}
          Help={Phrase}
          noFiles={hasBundledServer(site) ? undefined : fillGaps(wording.filesByEmail, { email })}
          underFiles={({ name }) => (
            <ChosenFiles
              files={files.get(name) ?? noFiles}
              names={answers.getAll(name)}
              onChange={(chosen) => onFiles(name, chosen)}
            />
          )}
        />
        <Outcome form={form} mailto={mailto} {...state} />
        {status !== "sent" && (
          <button type="submit" className="button" aria-disabled={isSending || undefined}>
            {isSending ? wording.sending : form.submit}
          </button>
        )}
      </form>
      {!action && (
        <p className="without-script">
          <a href={mailto}>{wording.byEmail}</a>
        </p>
      )}
    </>
  );
}
