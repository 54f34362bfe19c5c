import "./styles/tokens.css";
import "./styles/elements.css";
import "./styles/patterns.css";
import "./styles/controls.css";
import "./styles/print.css";
import { Provider, useAtomValue } from "jotai";
import { type ReactNode, useEffect } from "react";
import { Router, type RouterOptions } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { Boundary } from "../engine/boundary.tsx";
import { elementIds } from "../model/site/element-ids.ts";
import type { SiteData } from "../model/site/page-data.ts";
import { Toast, Toasts } from "../ui/toasts.tsx";
import { ErrorView } from "./error-view.tsx";
import { Footer } from "./layout/footer.tsx";
import { Header, PlainHeader } from "./layout/header.tsx";
import { LoadingIndicator } from "./layout/loading-indicator.tsx";
import { Notices } from "./layout/notices.tsx";
import { type Store, visitAtom } from "./navigation/visit.ts";
import { PageView } from "./page-view.tsx";
import { BlockScope } from "./block-scope.tsx";

export interface AppProps {
  site: SiteData;
  /** Holds the visit, and all else that changes. */
  store: Store;
  /** The question under the header and the setting in the footer, in a site that asks for consent. */
  consent?: { request: ReactNode; setting: ReactNode };
  aroundNav?: RouterOptions["aroundNav"];
  /** Called once the page is interactive. */
  onReady?(): void;
}

/** The visit decides what is shown, so a page's many links need not render again when the address changes. */
const usePathWithoutUpdates = (): [string, typeof navigate] => [
  globalThis.location?.pathname ?? "/",
  navigate,
];

function Main(): ReactNode {
  const { page, failedRoute } = useAtomValue(visitAtom) ?? {};
  return (
    <main id={elementIds.main} className="page" tabIndex={-1}>
      <Boundary key={failedRoute ?? page?.route} fallback={<ErrorView />}>
        {failedRoute ? <ErrorView /> : <PageView />}
      </Boundary>
    </main>
  );
}

/** Takes its children ready-made, so that on navigation only those parts render again that read the page. */
function CurrentPage({ site, children }: { site: SiteData; children: ReactNode }): ReactNode {
  const visit = useAtomValue(visitAtom);
  return (
    visit && (
      <BlockScope site={site} page={visit.page}>
        {children}
      </BlockScope>
    )
  );
}

/** The whole site. The build and the browser render this same tree. */
export function App({ site, store, consent, aroundNav, onReady }: AppProps): ReactNode {
  // In a task of its own, because what follows renders synchronously.
  useEffect(() => void (onReady && setTimeout(onReady)), [onReady]);
  return (
    <Provider store={store}>
      {/* The page was built with no query, so it hydrates with none. */}
      <Router base={site.routeBase} hook={usePathWithoutUpdates} ssrSearch="" aroundNav={aroundNav}>
        <CurrentPage site={site}>
          <Boundary fallback={<PlainHeader />}>
            <Header />
          </Boundary>
          <Boundary>
            <Notices />
            {consent?.request}
          </Boundary>
          <Main />
          <Footer>{consent?.setting}</Footer>
          <Boundary>
            <LoadingIndicator />
            <Toasts toastComponent={Toast} timeoutMs={site.timing.toastMs} />
          </Boundary>
        </CurrentPage>
      </Router>
    </Provider>
  );
}
