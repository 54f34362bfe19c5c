import { redo, undo } from "../merging/undo.ts";

/** Handles the editor's shortcuts, also from the preview's frame. Dialogs and search boxes keep the browser's undo. */
export function onShortcut(event: KeyboardEvent): void {
  const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
  if (key === "s") event.preventDefault();
  if (document.querySelector("dialog[open]") || document.activeElement?.matches("[type=search]")) return;
  if (key === "s") document.getElementById("send")?.click();
  if (key !== "z" && key !== "y") return;
  event.preventDefault();
  void (key === "y" || event.shiftKey ? redo : undo)();
}
