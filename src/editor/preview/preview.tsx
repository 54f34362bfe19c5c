import { useAtom, useAtomValue } from "jotai";
import type { ReactNode } from "react";
import { paths } from "../../model/site/routes.ts";
import { fileLabel } from "../wording/labels.ts";
import { pickPage } from "../pickers/links.tsx";
import { goTo, languageAtom, newsItemRoute, routeAtom, showSection } from "../state/view.ts";
import { useFiles } from "../state/work.ts";
import { Button } from "../ui/icon.tsx";
import { shortfallAtom, showIn } from "./live-page.ts";
import { SiteFrame } from "./site-frame.tsx";
import { useWidthChoice } from "./width-choice.tsx";
import { mainLanguageIn, otherLanguagesIn } from "../../core/edit/languages.ts";
import { fileOfRoute } from "../../core/read/inventory.ts";
import type { FrameHost } from "../iframe/api.ts";

function LanguageChoice(): ReactNode {
  const [files, [chosen, choose]] = [useFiles(), useAtom(languageAtom)];
  const others = otherLanguagesIn(files);
  const main = mainLanguageIn(files);
  const mainName = new Intl.DisplayNames("en", { type: "language" }).of(
    /^[a-z]{2,3}\b/.exec(main)?.[0] ?? "en",
  );
  return (
    others.length > 0 && (
      <div className="segments" role="radiogroup" aria-label="Language">
        {[{ code: undefined, name: mainName }, ...others].map(({ code, name }) => (
          <label key={code ?? ""} lang={code}>
            <input type="radio" name="language" checked={code === chosen} onChange={() => choose(code)} />
            {name}
          </label>
        ))}
      </div>
    )
  );
}

export function Preview({ onKey }: Pick<FrameHost, "onKey">): ReactNode {
  const [files, route, shortfall] = [useFiles(), useAtomValue(routeAtom), useAtomValue(shortfallAtom)];
  const [width, widthChoice] = useWidthChoice();
  const file = route.startsWith(newsItemRoute())
    ? "news.json"
    : route === paths.notFound
      ? "not-found.json"
      : fileOfRoute(route);
  const title = files.has(file) ? fileLabel(file, files) : route;
  return (
    <section className="preview" aria-label="Preview">
      <div className="preview-bar">
        <Button
          className="button quiet"
          icon="file-search"
          title="Show another page"
          onClick={() =>
            pickPage(route).then((page) => page && goTo({ file: fileOfRoute(page.value), path: [] }))
          }
        >
          {title || "Choose a page"}
        </Button>
        <div className="top-actions">
          <LanguageChoice />
          {widthChoice}
        </div>
      </div>
      <SiteFrame title="The page" width={width} onReady={(frame) => showIn(frame, onKey)} />
      {shortfall && (
        <button type="button" className="behind" onClick={() => showSection("problems")}>
          {shortfall === "unfinished"
            ? "Shown as far as it goes. See why."
            : "The page will follow once what is missing or wrong is put right."}
        </button>
      )}
    </section>
  );
}
