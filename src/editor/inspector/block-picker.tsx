import { type ReactNode, useEffect, useState } from "react";
import { examplesRoute } from "../../core/schema/examples.ts";
import { fieldLabel } from "../../core/schema/labels.ts";
import { withChanges } from "../../core/edit/files.ts";
import type { BlockChoice, Frame, ShownView } from "../iframe/api.ts";
import { shownView } from "../preview/shown-view.ts";
import { SiteFrame } from "../preview/site-frame.tsx";
import { definitions, setup } from "../setup.ts";
import { CoreWorker } from "../state/core-worker.ts";
import { filesAtom, savedAtom, store } from "../state/work.ts";
import { ask } from "../ui/dialogs.tsx";
import { Button } from "../ui/icon.tsx";
import { SearchBox } from "../ui/search-box.tsx";
import { matches } from "../pickers/picker.tsx";

/** The blocks' examples in the site's present look, or in its saved look while the present one has a mistake. */
async function examplesView(): Promise<ShownView | undefined> {
  const worker = new CoreWorker();
  try {
    for (const files of [store.get(filesAtom), store.get(savedAtom)]) {
      const view = await (await worker.syncFiles(files)).view(examplesRoute);
      const drawing = new TextEncoder().encode(setup.exampleDrawing);
      if (view) return shownView(view, withChanges(files, [["media/example.svg", drawing]]));
    }
    return undefined;
  } finally {
    worker.close();
  }
}

const allChoices = (): BlockChoice[] =>
  [...definitions].map(([type, { schema }]) => ({
    type,
    name: fieldLabel(type, schema),
    description: schema.description ?? "",
  }));

function BlockPicker({ onChoose }: { onChoose(type?: string): void }): ReactNode {
  const [typed, setTyped] = useState("");
  const [frame, setFrame] = useState<Frame>();
  const [view, setView] = useState<ShownView | "none">();
  const choices = allChoices()
    .filter(({ name, description }) => matches(typed, name, description))
    .toSorted((a, b) => Number(matches(typed, b.name)) - Number(matches(typed, a.name)));
  useEffect(() => void examplesView().then((found) => setView(found ?? "none")), []);
  useEffect(() => {
    frame?.connect({ onKey: ({ key }) => key === "Escape" && onChoose() });
    if (typeof view === "object") frame?.showGallery(view, choices, onChoose);
  });
  return (
    <>
      <SearchBox
        label="Find a block"
        value={typed}
        onChange={setTyped}
        onEnter={choices[0] && (() => onChoose(choices[0]?.type))}
      />
      {view === "none" ? (
        <div className="buttons">
          {choices.map(({ type, name }) => (
            <Button key={type} onClick={() => onChoose(type)}>
              {name}
            </Button>
          ))}
        </div>
      ) : (
        <SiteFrame title="Kinds of block" onReady={setFrame} />
      )}
    </>
  );
}

export const pickBlockType = (): Promise<string | undefined> =>
  ask<string>("Add a block", (answer) => <BlockPicker onChoose={answer} />, true);
