// Loaded only by a site that asks for consent.
import { type ReactNode, useSyncExternalStore } from "react";
import { onConsentChange, readConsent, writeConsent } from "../../client/consent.ts";
import { useLabels } from "../../engine/contexts.ts";
import { elementIds } from "../../model/site/element-ids.ts";
import { Icon } from "../../ui/icon.tsx";
import "./consent.css";

const useConsent = (): boolean | undefined =>
  useSyncExternalStore(onConsentChange, readConsent, () => undefined);

/** The two answers look alike, so that neither is the easier one. */
function ConsentQuestion({ onAnswer }: { onAnswer(isGiven: boolean): void }): ReactNode {
  const labels = useLabels().consent;
  return (
    <div className="frame-row consent-question">
      <p>{labels.question}</p>
      <div className="actions">
        {[false, true].map((isGiven) => (
          <button
            key={String(isGiven)}
            type="button"
            className="button quiet"
            data-once=""
            onClick={() => onAnswer(isGiven)}
          >
            {isGiven ? labels.accept : labels.refuse}
          </button>
        ))}
      </div>
    </div>
  );
}

/** It stands in the page's flow, where it covers nothing and can be ignored. */
function ConsentRequest(): ReactNode {
  const { title } = useLabels().consent;
  function answer(isGiven: boolean): void {
    writeConsent(isGiven);
    document.getElementById(elementIds.main)?.focus({ preventScroll: true });
  }
  return (
    useConsent() === undefined && (
      <section className="consent-request needs-script" aria-label={title} data-nosnippet="">
        <ConsentQuestion onAnswer={answer} />
      </section>
    )
  );
}

function ConsentSetting(): ReactNode {
  const labels = useLabels().consent;
  return (
    <details className="consent-setting needs-script" data-nosnippet="">
      <summary className="text-link">
        {labels.title}
        <Icon icon="chevron-down" />
      </summary>
      <ConsentQuestion onAnswer={writeConsent} />
      <p role="status">{useConsent() ? labels.on : labels.off}</p>
    </details>
  );
}

export const consent = { request: <ConsentRequest />, setting: <ConsentSetting /> };
