// The other language, under each text of the main one.
import { useAtomValue } from "jotai";
import { type ReactNode, useState } from "react";
import { hashOf } from "../../core/media/inspect.ts";
import type { Source } from "../../core/translate/sources.ts";
import { fixedParts, hasWords } from "../../core/translate/texts.ts";
import type { Field } from "../../core/schema/field.ts";
import { placeOfEntry, sameEntryIn, sourceId, withTranslations } from "../../core/edit/translations.ts";
import { fileLabel, labelOf, readable } from "../wording/labels.ts";
import { liesIn } from "../../model/content/place.ts";
import { UploadButton } from "../media/upload-button.tsx";
import { prepareUpload } from "../media/uploads.ts";
import { RichTextInput } from "./rich-text.tsx";
import { findingsAtom, useProblems } from "../state/checking.ts";
import { languageAtom } from "../state/view.ts";
import { change, filesAtom, store, useFiles } from "../state/work.ts";
import { Button } from "../ui/icon.tsx";
import { ProblemList } from "../ui/problems.tsx";
import {
  dictionaryOf,
  type Language,
  otherLanguagesIn,
  sourcesInFiles,
  sourcesOfField,
} from "../../core/edit/languages.ts";
import { withMediaTranslated } from "../../core/edit/media.ts";
import { formatCount } from "../../core/problems/phrasing.ts";
import { translationFault } from "../../core/translate/check.ts";
import { hasLeft, useHeld } from "../state/typing.ts";
import { definitions } from "../setup.ts";

export function useLanguage(): Language | undefined {
  const code = useAtomValue(languageAtom);
  return otherLanguagesIn(useFiles()).find((language) => language.code === code);
}

function Head({ language, isOutdated }: { language: Language; isOutdated: boolean }): ReactNode {
  return (
    <p className="translation-head">
      <span lang={language.code}>{language.name}</span>
      {isOutdated && (
        <span className="badge" data-severity="warning">
          Outdated
        </span>
      )}
    </p>
  );
}

interface Props {
  language: Language;
  source: Source;
  label: string;
  /** Which of its field's paragraphs it is. */
  paragraph?: number;
}

export function Translation({ language, source, label, paragraph }: Props): ReactNode {
  const { code, name } = language;
  const [files, problems] = [useFiles(), useProblems()];
  const { left } = useAtomValue(findingsAtom).languages.find((each) => each.code === code) ?? {};
  const [filesBeforeTyping, hold] = useHeld(files);
  const [alike, setAlike] = useState<Source[]>([]);
  const dictionary = dictionaryOf(code, files);
  const present = dictionary.translationOf(source);
  const was = present ? undefined : left?.find(({ text }) => text === source.text)?.was;
  const outdated = was && sameEntryIn(dictionary, was);
  const value = present ?? outdated?.translation ?? "";

  function write(translation: string, others: Source[] = []): void {
    const sources = sourcesInFiles(store.get(filesAtom), definitions, code);
    const entry = { source: source.text, translation };
    const updates = [
      { source, translation, outdated },
      ...others.map((other) => ({ source: other, translation: dictionary.apply(entry, other.text) })),
    ];
    const earlier = dictionaryOf(code, filesBeforeTyping);
    change(
      (all) => withTranslations(all, { dictionary: dictionaryOf(code, all), sources, updates, earlier }),
      others.length > 0 ? undefined : code + sourceId(source),
    );
    setAlike(sources.filter((other) => other.text === source.text && other.isWanted));
  }

  const differing = alike.filter(
    (other) => other.text === source.text && dictionary.translationOf(other) !== value,
  );
  const entry = dictionary.entryFor(source) ?? outdated;
  const own = problems.filter(
    (each) => entry && liesIn(each, placeOfEntry(dictionary, entry)) && each.path[2] === "translation",
  );
  const isIncomplete = translationFault(source.text, value) !== undefined;
  return (
    <div
      className="translation"
      data-paragraph={paragraph}
      onFocus={() => hold(true)}
      onBlur={(event) => hasLeft(event) && hold(false)}
    >
      <Head language={language} isOutdated={Boolean(outdated)} />
      <RichTextInput
        value={value}
        flavour={source.flavour ?? "plain"}
        gaps={fixedParts(source.text).gap}
        attributes={{ lang: code, "aria-label": `${label} (${name})` }}
        onChange={write}
      />
      {outdated && (
        <div className="buttons">
          <p className="help">{`It was made for: ${readable(outdated.source, files)}`}</p>
          {!isIncomplete && <Button onClick={() => write(value)}>It is still right</Button>}
        </div>
      )}
      {isIncomplete && (
        <div className="buttons">
          <p className="help">The translation needs the same links and shared values as the original.</p>
          <Button onClick={() => write(source.text)}>Start from the original</Button>
        </div>
      )}
      {present && differing.length > 0 && (
        <div className="buttons">
          <p className="help">{`Changed only here. The same text stands in ${formatCount(differing.length, "other place")}.`}</p>
          <Button onClick={() => write(value, differing)}>Use this everywhere</Button>
        </div>
      )}
      <ProblemList problems={own} />
    </div>
  );
}

export function Translations({ field, label = labelOf(field) }: { field: Field; label?: string }): ReactNode {
  const [language, files] = [useLanguage(), useFiles()];
  if (!language) return undefined;
  const sources = sourcesOfField(field, files, language.code);
  const wanted = sources.filter(({ text }) => hasWords(text));
  return wanted.map((source, index) => (
    <Translation
      key={index}
      {...{ language, source }}
      paragraph={sources.indexOf(source)}
      label={wanted.length > 1 ? `${label}, paragraph ${index + 1}` : label}
    />
  ));
}

type FileProps = { language: Language; path: string; file?: string };

/** The other language's own version of a picture or a download. A new entry goes among the translations of `file`. */
export function TranslatedFile({ language, path, file = "site.json" }: FileProps): ReactNode {
  const [files, { languages }] = [useFiles(), useAtomValue(findingsAtom)];
  const bytes = files.get(path);
  if (!bytes) return undefined;
  const entry = dictionaryOf(language.code, files).files.find(({ source }) => source === path);
  const isOutdated = languages.some(
    ({ code, outdatedFiles }) => code === language.code && outdatedFiles.includes(path),
  );

  const upload = async (chosen?: File): Promise<void> => {
    const [made, version] = [chosen && (await prepareUpload(chosen)), (await hashOf(bytes)).slice(0, 6)];
    change((before) =>
      withMediaTranslated(before, { language: language.code, source: path, upload: made, version, file }),
    );
  };

  return (
    <div className="translation">
      <Head language={language} isOutdated={isOutdated} />
      <div className="buttons">
        <p className="help">{entry ? fileLabel(entry.translation, files) : "The same file."}</p>
        <UploadButton onFile={upload}>Upload its own version</UploadButton>
        {isOutdated && <Button onClick={() => upload()}>It is still right</Button>}
      </div>
    </div>
  );
}
