import type { ReactNode } from "react";
import { clearStoredData } from "../client/clear-stored-data.ts";
import { useSite } from "../engine/contexts.ts";
import { PhoneAndEmail } from "../ui/contact.tsx";
import { Section } from "../ui/section.tsx";
import { useToast } from "../ui/toasts.tsx";

export function ErrorView(): ReactNode {
  const { labels, timing } = useSite();
  const { title, text, retry, clear, cleared } = labels.failure;
  const toast = useToast();
  const clearAndReload = (): Promise<void> =>
    clearStoredData(timing.reloadAfterClearingMs).then(() => toast(cleared));
  return (
    <Section block={{ id: "page_error", title }}>
      <p className="lead">{text}</p>
      <div className="actions">
        <button type="button" className="button" onClick={() => location.reload()}>
          {retry}
        </button>
        <button type="button" className="button quiet" onClick={clearAndReload}>
          {clear}
        </button>
      </div>
      <PhoneAndEmail />
    </Section>
  );
}
