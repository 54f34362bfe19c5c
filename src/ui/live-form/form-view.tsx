import { useAtomValue } from "jotai";
import type { ReactNode } from "react";
import { hasApi, hasBundledServer, inquiryAddress, isRelative } from "../../model/api/addresses.ts";
import { cameFromAtom } from "../../client/came-from.ts";
import { usePage, useSite } from "../../engine/contexts.ts";
import { FormFields } from "../../form-markup/fields.tsx";
import { type Form, formAddress, inquiryName } from "../../model/inquiry/form.ts";
import { mailtoOf } from "../../model/inquiry/letter.ts";
import type { SiteData } from "../../model/site/page-data.ts";
import { extras } from "../../model/inquiry/submission.ts";
import { fillGaps } from "../../model/content/wording.ts";
import { Phrase } from "../rich-text.tsx";
import { ChosenFiles } from "./chosen-files.tsx";
import { Outcome } from "./outcome.tsx";
import { withAnswers } from "./state.ts";
import type { LiveForm } from "./use-form.ts";
import "../../form-markup/fields.css";
import "./form.css";

interface Props {
  /** The id of the form's block. */
  id: string;
  label?: string;
  form: Form;
  live: LiveForm;
  /** What it asks for, above its fields. */
  children: ReactNode;
}

/** Where the form posts without scripts. With no such place, that visitor is given e-mail. */
function plainAction(site: SiteData, { name }: Form): string | undefined {
  if (hasBundledServer(site)) return formAddress(name);
  return name === inquiryName && hasApi(site) && isRelative(site.api.base) ? inquiryAddress(site) : undefined;
}

export function FormView({ id, label, form, live, children }: Props): ReactNode {
  const site = useSite();
  const { route } = usePage();
  const cameFrom = useAtomValue(cameFromAtom);
  const { formRef, place, status, answers, items, errors, onChange, onFiles, onSubmit } = live;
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
        data-link={place}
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
          underFiles={({ name }) => <ChosenFiles field={name} live={live} />}
        />
        <Outcome form={form} mailto={mailto} live={live} />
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
