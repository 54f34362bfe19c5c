import { slug } from "../../model/routes.ts";
import { descendants, type JsonNode } from "../read/json-node.ts";

const typedByPage = new WeakMap<JsonNode, Set<unknown>>();

/** An id that an editor typed wins over one made from a title, wherever in the page it stands. */
function typedIds(page: JsonNode): Set<unknown> {
  const ids =
    typedByPage.get(page) ??
    new Set(descendants(page).flatMap(({ name, value }) => (name === "id" ? [value] : [])));
  typedByPage.set(page, ids);
  return ids;
}

/** Hands out the names that links use after #, each once in a page. */
export class Ids {
  /** Every id of the outermost page, with its prefix. */
  readonly given: Set<string>;
  /** Keeps an embedded page's ids apart from its host's. */
  readonly prefix: string;
  readonly #typed: Set<unknown>;
  readonly #repeats = new Map<string, number>();

  constructor(page: JsonNode, prefix = "", given = new Set<string>()) {
    this.prefix = prefix;
    this.given = given;
    this.#typed = typedIds(page);
  }

  /** Takes exactly this id. Gives nothing if it is taken. */
  claim(id: string): string | undefined {
    if (this.given.has(this.prefix + id)) return undefined;
    this.given.add(this.prefix + id);
    return this.prefix + id;
  }

  /** Makes a free id from a title. `noun` stands in where that has no letter to start with. */
  derive(title: string, noun: string): string {
    const words = slug(title);
    const base = /^[a-z]/.test(words) ? words : slug(`${noun} ${words}`);
    let id = base;
    while (this.given.has(this.prefix + id) || this.#typed.has(id)) {
      const repeat = (this.#repeats.get(base) ?? 1) + 1;
      this.#repeats.set(base, repeat);
      id = `${base}-${repeat}`;
    }
    this.given.add(this.prefix + id);
    return this.prefix + id;
  }
}
