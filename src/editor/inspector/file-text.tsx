import { type ReactNode, useRef } from "react";
import { lineEndOf } from "../../core/json-text/layout.ts";
import { textIn, withText } from "../../core/edit/files.ts";
import { useInputPaste } from "../ui/use-input-paste.ts";
import { useProblems } from "../state/checking.ts";
import { change, useFiles } from "../state/work.ts";
import type { Problem } from "../../core/problems/problems.ts";

/** A file as it is typed, for when no form can show it. The check's messages are meant for this. */
export function FileText({ file }: { file: string }): ReactNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const [remarks, pasting] = useInputPaste();
  const text = textIn(useFiles(), file) ?? "";
  const problems = useProblems().filter((problem) => problem.file === file);

  function show({ line, column }: Problem): void {
    const lines = box.current?.value.split("\n") ?? [];
    const offset = lines.slice(0, line - 1).join("").length + line + column - 2;
    box.current?.setSelectionRange(offset, offset + 1);
    box.current?.focus();
    box.current?.scrollTo(0, (box.current.scrollHeight * (line - 5)) / lines.length);
  }

  return (
    <>
      <div className="problems" aria-live="polite">
        {problems.map((problem, index) => (
          <button
            key={index}
            type="button"
            className="problem"
            data-severity={problem.severity}
            onClick={() => show(problem)}
          >
            {`Line ${problem.line}: ${problem.message} ${problem.hint}`}
          </button>
        ))}
      </div>
      {remarks}
      <textarea
        {...pasting}
        ref={box}
        className="file-text"
        aria-label="The file's text"
        spellCheck={false}
        wrap="off"
        value={text.replace(/\r\n?/g, "\n")}
        onChange={({ target }) =>
          change((files) => withText(files, file, target.value.replaceAll("\n", lineEndOf(text))), file)
        }
      />
    </>
  );
}
