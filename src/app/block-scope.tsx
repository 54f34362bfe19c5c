import type { ReactNode } from "react";
import { registry } from "../blocks/list.ts";
import { RegistryContext } from "../engine/blocks.tsx";
import { PageContext, SiteContext } from "../engine/contexts.ts";
import type { InitialData } from "../model/site/page-data.ts";

/** Provides all that a block may read. */
export function BlockScope({ site, page, children }: InitialData & { children: ReactNode }): ReactNode {
  return (
    <SiteContext value={site}>
      <PageContext value={page}>
        <RegistryContext value={registry}>{children}</RegistryContext>
      </PageContext>
    </SiteContext>
  );
}
