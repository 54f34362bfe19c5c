import type { Place, TextPoint } from "../../model/content/place.ts";
import type { OpenPlace } from "../state/view.ts";
import type { PreviewPage } from "../worker/entry.ts";

export interface ShownView extends Omit<PreviewPage, "assets"> {
  fonts: string;
}

/** What the frame asks of the editor around it. */
export interface FrameHost {
  dataAt?(path: string): Promise<string | undefined>;
  onPick?(place: Place, picked: TextPoint): void;
  onKey?(event: KeyboardEvent): void;
}

export interface BlockChoice {
  type: string;
  name: string;
  description: string;
}

export interface Frame {
  connect(host: FrameHost): void;
  show(view: ShownView): void;
  showGallery(view: ShownView, choices: BlockChoice[], onChoose: (type: string) => void): void;
  /** Outlines the block or entry that holds a place. Unless it was picked there, it is also brought into view. */
  reveal(opened?: OpenPlace): void;
}

declare global {
  interface Window {
    labsiteFrame?: Promise<Frame>;
  }
}
