import type { BlockDefinition } from "../content/block-definition.ts";
import type { Schema } from "../content/schema.ts";

export const editorPaths = {
  page: "/edit",
  files: "/assets/editor/",
  /** Only `labsite edit` answers here. */
  content: "/api/content",
} as const;

/** Each schema's Git id and the names of its fields and choices, keyed by its path from the content's parent folder. */
export type KnownSchemas = Record<string, { id: string; words: string[] }>;

export interface EditedFolder {
  /** Identifies the folder, so that its unsent work is not mixed up with that of another on the same port. */
  key: string;
  hasNewerSchemas: boolean;
}

export interface EditedRepository {
  repository: string;
  /** The one address where it may ask for a token, if it has one of its own. */
  url?: string;
  folder: string;
  branch?: string;
  schemas: KnownSchemas;
  /** Where the public site says which commit it was built from. */
  liveCommitAddress?: string;
}

/** What the editor's page hands to its script. */
export interface EditorSetup {
  /** The staff listener says all else once someone has signed in. */
  edits: EditedFolder | EditedRepository | { isStaff: true };
  addresses: Record<"worker" | "frame" | "font" | "icons" | "iconTags", string>;
  ownBlocks: [type: string, definition: BlockDefinition & { schema: Schema }][];
  exampleDrawing: string;
  /** The build's settings, limited to those that its pages show anyway. */
  settings: Record<string, string | undefined>;
}

/** A folder is sent as one line of this, and then the files' bytes. Form data takes a browser far longer to read. */
export type FileSizes = [path: string, bytes: number][];

/** One file of a save to a folder. */
export interface FileChange {
  path: string;
  /** The Git id of what the editor read. A new file has none. */
  was?: string;
  /** In base64. Without it, the file is deleted. */
  data?: string;
}
