export interface FileEntry {
  /** The path, relative to the content folder and with forward slashes. */
  path: string;
  bytes: number;
  /** A symbolic link. It could publish any file of the machine that builds, so it is never followed. */
  isLink?: boolean;
}

/** Where content comes from: a folder, memory or a Git revision. */
export interface FileSource {
  /** How messages name the content folder. */
  label: string;
  list(): FileEntry[];
  read(path: string): Uint8Array;
}

export function memorySource(files: Record<string, string | Uint8Array>, label = "content"): FileSource {
  function read(path: string): Uint8Array {
    const data = files[path] ?? "";
    return typeof data === "string" ? new TextEncoder().encode(data) : data;
  }
  return { label, list: () => Object.keys(files).map((path) => ({ path, bytes: read(path).length })), read };
}

/** Tools keep their own things in such a folder. Other sites look for .well-known. */
export const isHiddenFolder = (name: string): boolean => name.startsWith(".") && name !== ".well-known";

/** Whether a path stays inside the content folder on any system, and out of its hidden folders. */
export function isContentPath(path: string): boolean {
  const steps = path.split("/");
  return (
    steps.every((step) => /^(?!\.+$)[^\\:\p{Cc}]+$/u.test(step)) && !steps.slice(0, -1).some(isHiddenFolder)
  );
}
