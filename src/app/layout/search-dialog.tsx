import { useStore } from "jotai";
import { type ReactNode, useEffect, useState } from "react";
import { useSite } from "../../engine/contexts.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { IconButton } from "../../ui/icon.tsx";
import { onNavigation, visitAtom } from "../navigation/visit.ts";
import { SiteSearchBox, type SearchEngine } from "./search-box.tsx";
import "./search-dialog.css";

function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.matches("input, textarea, select, [contenteditable]");
}

/** The header's search button and its dialog. The index is fetched when it is first opened. */
export function SearchDialog(): ReactNode {
  const site = useSite();
  const store = useStore();
  const [isOpen, setIsOpen] = useState(false);
  const [engine, setEngine] = useState<SearchEngine>({});
  const [hasEverFailed, setHasEverFailed] = useState(false);
  const close = (): void => setIsOpen(false);

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key !== "/" || event.metaKey || isTyping(event)) return;
      event.preventDefault();
      setIsOpen(true);
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);

  useEffect(() => onNavigation(store, close), [store]);
  // In the preview, the content may have changed since the index was fetched.
  useEffect(() => import.meta.hot && store.sub(visitAtom, () => setEngine({})), [store]);

  useEffect(() => {
    if (!isOpen || engine.search) return;
    import("./search-results.tsx")
      .then(async ({ loadSearch, Results }) => ({ search: await loadSearch(site), Results }))
      // An index that was on its way during an edit is out of date.
      .then((loaded) => setEngine((present) => (present === engine ? loaded : present)))
      .catch(() => setHasEverFailed(true));
  }, [isOpen, engine, site]);

  return (
    <>
      <IconButton
        icon="search"
        label={site.labels.search.open}
        className="icon-button needs-script"
        aria-haspopup="dialog"
        aria-keyshortcuts="/"
        onClick={() => setIsOpen(true)}
      />
      <Dialog isOpen={isOpen} onClose={close} label={site.labels.search.label} className="search">
        {isOpen && <SiteSearchBox {...engine} hasFailed={hasEverFailed && !engine.search} onChoose={close} />}
      </Dialog>
    </>
  );
}
