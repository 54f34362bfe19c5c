// The kinds of field that name a page, an icon or another file of text.
import { useAtomValue } from "jotai";
import type { ComponentType, ReactNode } from "react";
import { isRequired } from "../../core/schema/field.ts";
import { fileLabel } from "../wording/labels.ts";
import { pathsIn } from "../../core/edit/files.ts";
import { SharedNote } from "./shared-note.tsx";
import { Translations } from "./translations.tsx";
import { addSharedFile, sharedFolders } from "../actions/add-shared-file.tsx";
import { pickIcon } from "../pickers/icons.tsx";
import { linkText, pickLink, pickPage } from "../pickers/links.tsx";
import { findingsAtom } from "../state/checking.ts";
import { goTo } from "../state/view.ts";
import { fileField, setFieldValue, useFiles } from "../state/work.ts";
import { Button, ToolButton } from "../ui/icon.tsx";
import { SelectControl, TextControl } from "./inputs.tsx";
import type { ControlProps } from "./props.ts";
import { fileOfRoute } from "../../core/read/inventory.ts";
import { splitSiteLink } from "../../core/resolve/links.ts";
import { wordsAt } from "../../model/content/json.ts";
import { humanize } from "../../core/schema/labels.ts";

interface ChosenProps extends ControlProps {
  icon: string;
  words: string;
  choose(): Promise<string | undefined>;
  children?: ReactNode;
}

function Chosen({ field, attributes, icon, words, choose, children }: ChosenProps): ReactNode {
  const { "aria-invalid": _notForButtons, ...rest } = attributes;
  return (
    <div className="buttons unwrapped">
      <Button
        {...rest}
        aria-labelledby={`${attributes["aria-labelledby"] ?? ""} ${attributes.id}`}
        className="button chosen"
        icon={icon}
        onClick={() => choose().then((value) => value !== undefined && setFieldValue(field, value))}
      >
        {words || "Choose…"}
      </Button>
      {children}
      {words && !isRequired(field) && (
        <ToolButton icon="x" label="Remove" onClick={() => setFieldValue(field, undefined)} />
      )}
    </div>
  );
}

export function LinkControl(props: ControlProps): ReactNode {
  const [files, { pages }] = [useFiles(), useAtomValue(findingsAtom)];
  const current = wordsAt(props.field.value);
  const file = fileOfRoute(splitSiteLink(current).route);
  const choose = async (): Promise<string | undefined> =>
    (await (props.field.kind === "link" ? pickLink({ current }) : pickPage(current)))?.value;
  return (
    <Chosen {...props} icon="link" words={linkText(current, files, pages)} choose={choose}>
      {files.has(file) && (
        <ToolButton icon="pencil" label="Edit that page" onClick={() => goTo({ file, path: [] })} />
      )}
    </Chosen>
  );
}

export function IconControl(props: ControlProps): ReactNode {
  const name = wordsAt(props.field.value);
  return <Chosen {...props} icon={name || "shapes"} words={humanize(name)} choose={() => pickIcon(name)} />;
}

/** A text file is edited in place. The others have a form of their own. */
export const fileControl = (folder: keyof typeof sharedFolders): ComponentType<ControlProps> =>
  function FileControl({ field, attributes }: ControlProps): ReactNode {
    const files = useFiles();
    const file = wordsAt(field.value);
    const text = folder === "text" && files.has(file) && fileField(file, files);
    return (
      <>
        {text && (
          <>
            <TextControl
              key={file}
              field={text}
              attributes={{ id: `${attributes.id}-text`, "aria-label": "Text" }}
            />
            <Translations field={text} />
            <SharedNote files={[file]} />
          </>
        )}
        <div className="buttons unwrapped">
          <SelectControl
            {...{ field, attributes }}
            choices={pathsIn(files, folder).map((path) => [path, fileLabel(path, files)])}
          />
          {files.has(file) && !text && (
            <ToolButton icon="pencil" label="Edit it" onClick={() => goTo({ file, path: [] })} />
          )}
          <ToolButton
            icon="plus"
            label={sharedFolders[folder].action}
            onClick={() => addSharedFile(folder, field)}
          />
        </div>
      </>
    );
  };
