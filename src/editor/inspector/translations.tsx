// The other language, under each text of the main one.
import { useAtomValue } from "jotai";
import type { ReactNode } from "react";
import { withItem, withValue } from "../../core/json-text/edits.ts";
import { hashOf } from "../../core/media/inspect.ts";
import { textAt } from "../../core/read/json-node.ts";
import { mirrorOf } from "../../core/translate/dictionary.ts";
import { isTranslated } from "../../core/translate/sources.ts";
import { hasWords, inParagraphs } from "../../core/translate/texts.ts";
import { shippedWording } from "../../core/site/wording.ts";
import { flavourOf } from "../controls/inputs.tsx";
import { rewritten } from "../fields/edits.ts";
import type { Field } from "../fields/field.ts";
import {
  dictionaryOf,
  isEntryFor,
  type Language,
  otherLanguagesIn,
  placeOfEntry,
  withTranslation,
} from "../fields/translations.ts";
import { fileLabel, labelOf, readable, stemOf } from "../fields/words.ts";
import { withChanges } from "../files/files.ts";
import { liesIn, wordsAt } from "../files/place.ts";
import { UploadButton } from "../media/upload-button.tsx";
import { freePath, prepared } from "../media/uploads.ts";
import { RichTextInput } from "../rich/rich-text.tsx";
import type { InputFlavour } from "../rich/schemas.ts";
import { findingsAtom, problemsAtom } from "../state/checking.ts";
import { languageAtom } from "../state/view.ts";
import { change, filesAtom } from "../state/work.ts";
import { Button } from "../ui/icon.tsx";
import { ProblemList } from "./problems.tsx";

export function useLanguage(): Language | undefined {
  const code = useAtomValue(languageAtom);
  return otherLanguagesIn(useAtomValue(filesAtom)).find((language) => language.code === code);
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
  /** One paragraph, and the file that it stands in. */
  source: string;
  file: string;
  flavour: InputFlavour;
  label: string;
  /** The engine's own translation. */
  shipped?: string;
}

export function Translation({ language, source, file, flavour, label, shipped }: Props): ReactNode {
  const { code, name } = language;
  const [files, problems] = [useAtomValue(filesAtom), useAtomValue(problemsAtom)];
  const { left } = useAtomValue(findingsAtom).languages.find((each) => each.code === code) ?? {};
  const dictionary = dictionaryOf(code, files);
  const found = dictionary.entryFor(source, file);
  const current = shipped && found?.path !== mirrorOf(file) ? undefined : found;
  const was = current ? undefined : left?.find(({ text }) => text === source)?.was;
  const entry = current
    ? isEntryFor(source, current) && current
    : dictionary.texts.find((each) => each.source === was);
  const value = current
    ? dictionary.applied(current, source)
    : ((entry || undefined)?.translation ?? shipped ?? "");
  const write = (translation: string): void =>
    change(
      (all) => withTranslation(all, dictionary, { source, translation, file, entry: entry || undefined }),
      code + source,
    );
  const own = entry
    ? problems.filter(
        (each) => liesIn(each, placeOfEntry(dictionary, entry)) && each.path[2] === "translation",
      )
    : [];
  return (
    <div className="translation">
      <Head language={language} isOutdated={Boolean(was)} />
      <RichTextInput
        {...{ value, flavour }}
        attributes={{ lang: code, "aria-label": `${label} (${name})` }}
        onChange={write}
      />
      {was && (
        <div className="buttons">
          <p className="help">{`It was made for: ${readable(was, files)}`}</p>
          <Button onClick={() => write(value)}>It is still right</Button>
        </div>
      )}
      <ProblemList problems={own} />
    </div>
  );
}

export function Translations({ field }: { field: Field }): ReactNode {
  const language = useLanguage();
  const { kind, schema, value, usual, file, path } = field;
  if (!language || !isTranslated(kind, schema)) return undefined;
  const text = wordsAt(value ?? usual);
  const paragraphs = (kind === "markdown" ? inParagraphs(text) : [text])
    .map((part) => part.trim())
    .filter(hasWords);
  const shipped = text === usual ? wordsAt(shippedWording(language.code), stemOf(file), ...path) : undefined;
  return paragraphs.map((source, index) => (
    <Translation
      key={index}
      {...{ language, source, file, shipped }}
      flavour={flavourOf(field)}
      label={paragraphs.length > 1 ? `${labelOf(field)}, paragraph ${index + 1}` : labelOf(field)}
    />
  ));
}

/** The other language's own version of a picture or a download. A new entry goes among the translations of `file`. */
export function TranslatedFile({
  language,
  path,
  file = "site.json",
}: {
  language: Language;
  path: string;
  file?: string;
}): ReactNode {
  const [files, { languages }] = [useAtomValue(filesAtom), useAtomValue(findingsAtom)];
  const bytes = files.get(path);
  if (!bytes) return undefined;
  const dictionary = dictionaryOf(language.code, files);
  const entry = dictionary.files.find(({ source }) => source === path);
  const isOutdated = languages.some(
    ({ code, outdatedFiles }) => code === language.code && outdatedFiles.includes(path),
  );

  const upload = async (chosen?: File): Promise<void> => {
    const [made, version] = [chosen && (await prepared(chosen)), (await hashOf(bytes)).slice(0, 6)];
    change((before) => {
      const translation = made ? freePath(made, before) : textAt(entry?.node, "translation");
      const added = made && translation ? withChanges(before, [[translation, made.bytes]]) : before;
      const value = { source: path, translation, version };
      const place = entry && placeOfEntry(dictionary, entry);
      return place
        ? rewritten(added, place.file, (text) => withValue(text, place.path, value))
        : rewritten(added, dictionary.folder + mirrorOf(file), (text) =>
            withItem(text, ["files"], Infinity, value),
          );
    });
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
