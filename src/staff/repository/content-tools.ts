// Checks a tree's content, and builds the editor for the site's own blocks.
import { rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { LRUCache } from "lru-cache";
import type { EditorFiles } from "../../build/editor/files.ts";
import { checkOut } from "../../build/git/mirror.ts";
import { contentFolder } from "../../model/api/staff.ts";
import type { BlockDefinitions } from "../../model/content/block-definition.ts";
import { inTurn } from "../in-turn.ts";
import type { Mirror } from "./mirror.ts";

export interface BuiltEditor extends EditorFiles {
  definitions: BlockDefinitions;
}

/** Each takes a content folder, and runs in a process of its own, so that no visitor waits for it. */
export interface ContentPrograms {
  findMistakes(content: string): Promise<string[]>;
  buildEditor(content: string): Promise<BuiltEditor>;
}

export class ContentTools {
  readonly #mirror: Mirror;
  readonly #programs: ContentPrograms;
  readonly #inTurn = inTurn();
  readonly #mistakes = new LRUCache<string, Promise<string[]>>({ max: 200 });
  readonly #editors = new LRUCache<string, Promise<BuiltEditor>>({ max: 1 });

  constructor(mirror: Mirror, programs: ContentPrograms) {
    this.#mirror = mirror;
    this.#programs = programs;
  }

  /** The tree's blocks are run, so it must differ from the main branch in content alone. */
  mistakesIn(tree: string): Promise<string[]> {
    return this.#runOnce(this.#mistakes, tree, tree, this.#programs.findMistakes);
  }

  async editorFor(main: string): Promise<BuiltEditor> {
    const blocks = await this.#mirror.git(["ls-tree", main, "--", "blocks"]);
    return this.#runOnce(this.#editors, blocks, main, this.#programs.buildEditor);
  }

  #runOnce<Result>(
    cache: LRUCache<string, Promise<Result>>,
    key: string,
    tree: string,
    program: (content: string) => Promise<Result>,
  ): Promise<Result> {
    const checkout = join(dirname(this.#mirror.path), "checkout");
    const deleteCheckout = (): Promise<void> => rm(checkout, { recursive: true, force: true });
    const result =
      cache.get(key) ??
      this.#inTurn(async () => {
        await deleteCheckout();
        await checkOut(this.#mirror.path, tree, checkout);
        return program(join(checkout, contentFolder)).finally(deleteCheckout);
      });
    cache.set(key, result);
    result.catch(() => cache.delete(key));
    return result;
  }
}
