import { useAtomValue } from "jotai";
import { type ReactNode, useState } from "react";
import { formatCount } from "../../core/problems/phrasing.ts";
import { placeOfEntry, sourceId, withoutEntries } from "../../core/edit/translations.ts";
import { fileLabel, readable } from "../wording/labels.ts";
import { TranslatedFile, Translation } from "../controls/translations.tsx";
import { findingsAtom, isCheckingAtom } from "../state/checking.ts";
import { change, useFiles } from "../state/work.ts";
import { Button } from "../ui/icon.tsx";
import type { LanguageState, LeftToTranslate } from "../worker/findings.ts";
import { dictionaryOf, type Language, otherLanguagesIn } from "../../core/edit/languages.ts";
import { RichTextInput } from "../controls/rich-text.tsx";
import { placeKey } from "../../model/content/place.ts";

const mostAtOnce = 20;

function LeftIn({ language, state }: { language: Language; state: LanguageState }): ReactNode {
  const [files, isChecking] = [useFiles(), useAtomValue(isCheckingAtom)];
  const { total, left, unused, outdatedFiles } = state;
  // A text stays in the list while it is being translated.
  const [held, setHeld] = useState<LeftToTranslate[]>();
  const shown = held ?? left.toSorted((a, b) => Number(!a.was) - Number(!b.was)).slice(0, mostAtOnce);
  const outdated = left.filter(({ was }) => was).length;
  function clearUp(): void {
    const dictionary = dictionaryOf(language.code, files);
    const keys = new Set(unused.map(placeKey));
    const entries = dictionary.texts.filter((entry) => keys.has(placeKey(placeOfEntry(dictionary, entry))));
    change((before) => withoutEntries(before, dictionary, entries));
  }
  return (
    <>
      <h3 lang={language.code}>{language.name}</h3>
      <p role="status">{`${total - left.length} of ${total} texts are translated. ${outdated} outdated, ${left.length - outdated} missing.`}</p>
      {outdatedFiles.map((path) => (
        <div key={path} className="group">
          <p className="help">{`${fileLabel(path, files)} was replaced, so its own version no longer shows.`}</p>
          <TranslatedFile language={language} path={path} />
        </div>
      ))}
      <div className="stack" onFocus={() => setHeld(shown)}>
        {shown.map((source) => (
          <div key={sourceId(source)} className="group">
            <p className="help">{fileLabel(source.file, files)}</p>
            <RichTextInput
              value={source.text}
              flavour={source.flavour ?? "plain"}
              attributes={{ className: "source-text" }}
            />
            <Translation
              language={language}
              source={source}
              label={readable(source.text, files).slice(0, 60)}
            />
          </div>
        ))}
      </div>
      <div className="buttons">
        {left.some(({ text }) => !shown.some((each) => each.text === text)) && held && (
          <Button onClick={() => setHeld(undefined)}>Show what is left</Button>
        )}
        {unused.length > 0 && (
          <Button
            icon="trash-2"
            disabled={isChecking}
            onClick={clearUp}
          >{`Delete ${formatCount(unused.length, "unused translation")}`}</Button>
        )}
      </div>
    </>
  );
}

export function TranslationsPanel(): ReactNode {
  const { languages } = useAtomValue(findingsAtom);
  return (
    <>
      <p className="help">
        Until a text is translated, visitors see the original. To correct a translation, choose its language
        above the page and click it.
      </p>
      {otherLanguagesIn(useFiles()).map((language) => {
        const state = languages.find(({ code }) => code === language.code);
        return state && <LeftIn key={language.code} language={language} state={state} />;
      })}
    </>
  );
}
