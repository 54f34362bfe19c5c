import type { ReactNode } from "react";
import { extensionOf } from "../../core/media/inspect.ts";
import { isRequired } from "../../core/schema/field.ts";
import { fileLabel } from "../wording/labels.ts";
import { pathsIn } from "../../core/edit/files.ts";
import { TranslatedFile, useLanguage } from "./translations.tsx";
import { FocalPoint } from "../media/focal-point.tsx";
import { isPicture, Thumbnail } from "../media/thumbnail.tsx";
import { UploadButton } from "../media/upload-button.tsx";
import { prepareUpload } from "../media/uploads.ts";
import { pick } from "../pickers/picker.tsx";
import { changeField, useFiles } from "../state/work.ts";
import { tellOf } from "../ui/dialogs.tsx";
import { Button, ToolButton } from "../ui/icon.tsx";
import type { ControlProps } from "./props.ts";
import { type NewMedia, withMediaChosen, withNewVersion } from "../../core/edit/media.ts";
import { wordsAt } from "../../model/content/json.ts";

const isFont = (path: string): boolean => /^(woff2?|[ot]tf)$/.test(extensionOf(path));

const sorts: Record<string, { noun: string; accept?: string; fits(path: string): boolean }> = {
  picture: { noun: "picture", accept: "image/*", fits: isPicture },
  mediaName: { noun: "picture", accept: "image/*", fits: isPicture },
  font: { noun: "font", accept: ".woff2,.woff,.ttf,.otf", fits: isFont },
};

/** A picture, a download or a font: dropped in, uploaded, or picked from those that the site has. */
export function MediaControl({ field, attributes }: ControlProps): ReactNode {
  const files = useFiles();
  const language = useLanguage();
  const { noun, accept, fits } = sorts[field.kind ?? ""] ?? {
    noun: "file",
    fits: (each: string) => !isFont(each),
  };
  const path = wordsAt(field.value);
  const bytes = files.get(path);

  const put = (chosen?: string | NewMedia): void =>
    changeField(field, (before, present, saved) => withMediaChosen(before, present, chosen, saved));

  async function upload(file: File, isNewVersion = false): Promise<void> {
    const made = await prepareUpload(file);
    if (!fits(made.name)) throw new Error(`${file.name} is not a ${noun}.`);
    if (!isNewVersion || extensionOf(made.name) !== extensionOf(path)) return put(made);
    changeField(field, (before, present) => withNewVersion(before, present, made.bytes));
  }

  async function choose(): Promise<void> {
    const choices = pathsIn(files, "media")
      .filter(fits)
      .map((value) => ({
        value,
        label: fileLabel(value, files),
        picture: <Thumbnail path={value} bytes={files.get(value)} />,
      }));
    const choice = await pick({
      title: `Choose a ${noun}`,
      search: `Find a ${noun}`,
      choices,
      current: path,
      isGrid: true,
    });
    if (choice) put(choice.value);
  }

  return (
    <>
      <div
        className="drop-zone"
        role="group"
        aria-labelledby={attributes["aria-labelledby"]}
        onDragOver={(event) => event.preventDefault()}
        onDrop={(event) => {
          event.preventDefault();
          const [file] = event.dataTransfer.files;
          if (file) upload(file).catch(tellOf);
        }}
      >
        <Thumbnail path={path} bytes={bytes} />
        <div>
          <p className={path ? undefined : "help"}>
            {path ? fileLabel(path, files) : `Drop a ${noun} here.`}
          </p>
          <div className="buttons">
            <Button onClick={choose}>Choose</Button>
            <UploadButton accept={accept} onFile={(file) => upload(file)}>
              Upload
            </UploadButton>
            {bytes && noun === "file" && (
              <UploadButton onFile={(file) => upload(file, true)}>New version</UploadButton>
            )}
          </div>
        </div>
        {path && !isRequired(field) && (
          <ToolButton icon="x" label={`Remove the ${noun}`} onClick={() => put()} />
        )}
      </div>
      {bytes && field.kind === "picture" && extensionOf(path) !== "svg" && (
        <FocalPoint path={path} bytes={bytes} />
      )}
      {language && ["picture", "download"].includes(field.kind ?? "") && (
        <TranslatedFile language={language} path={path} file={field.file} />
      )}
    </>
  );
}
