import type { ReactNode } from "react";
import type { BlockProps } from "../../engine/blocks.tsx";
import "./sticker.css";

export default function Sticker({ block }: BlockProps<"sticker">): ReactNode {
  return (
    <p id={block.id} className="sticker">
      {block.text}
    </p>
  );
}
