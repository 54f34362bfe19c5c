import { slug } from "../../model/site/routes.ts";
import { groupBy } from "../helpers/group-by.ts";
import { descendants, type JsonNode } from "../read/json-node.ts";
import { memoize } from "../helpers/memoize.ts";
import { anchorWords, Naming } from "./naming.ts";

/** An id that an editor typed wins over one made from a title, wherever in the page it stands. */
const typedIds = memoize(
  (page: JsonNode): Set<unknown> =>
    new Set(
      descendants(page)
        .filter(({ name }) => name === "id")
        .map(({ value }) => value),
    ),
);

/** The names of one page's places, with those of all that it embeds. */
class Places {
  readonly present = new Naming(anchorWords);
  /** The first release kept only ASCII letters, and links to its names must keep working. */
  readonly former = new Naming(slug);
  readonly formerIds = new Map<string, string>();
  readonly otherNames = new Map<string, string>();
  readonly admitted = new Set<string>();
  /** What each typed id stands in. */
  readonly holders = new Map<string, JsonNode>();
}

/** Hands out the names that links use after #, each once in a page. */
export class Ids {
  /** Keeps an embedded page's ids apart from its host's. */
  readonly prefix: string;
  readonly #formerPrefix: string;
  readonly #typed: Set<unknown>;
  readonly #places: Places;

  /** An embedded page names its host's ids, and the place that shows it. */
  constructor(page: JsonNode, host?: Ids, ownerId = "") {
    this.#places = host ? host.#places : new Places();
    this.prefix = host ? `${ownerId}--` : "";
    this.#formerPrefix = host ? `${this.#places.formerIds.get(ownerId) ?? ownerId}--` : "";
    this.#typed = typedIds(page);
  }

  /** Every name that leads somewhere in the outermost page. */
  get all(): Set<string> {
    return new Set([...this.#places.present.given, ...this.#places.otherNames.keys()]);
  }

  /** The other names of each place that has some, or undefined if no place has. */
  get aliases(): Record<string, string[]> | undefined {
    const { present, otherNames } = this.#places;
    const free = [...otherNames].filter(([name]) => !present.given.has(name));
    const groups = [...groupBy(free, ([, id]) => id)];
    return free.length > 0
      ? Object.fromEntries(groups.map(([id, entries]) => [id, entries.map(([name]) => name)]))
      : undefined;
  }

  /** Takes exactly this id. Gives nothing if it is taken. */
  claim(id: string, holder: JsonNode): string | undefined {
    const { present, former, holders } = this.#places;
    if (present.given.has(this.prefix + id)) return undefined;
    holders.set(this.prefix + id, holder);
    present.given.add(this.prefix + id);
    former.given.add(this.#formerPrefix + id);
    return this.#named(id, id);
  }

  /** Lets links name places that a block draws from elsewhere, with no prefix. Gives the names that were taken. */
  admit(names: string[]): string[] {
    const { present, admitted } = this.#places;
    const taken = names.filter((name) => present.given.has(name) && !admitted.has(name));
    for (const name of names) {
      present.given.add(name);
      admitted.add(name);
    }
    return taken;
  }

  holderOf(id: string): JsonNode | undefined {
    return this.#places.holders.get(this.prefix + id);
  }

  /** Makes a free id from a title. */
  derive(title: string, noun: string): string {
    const { present, former } = this.#places;
    return this.#named(
      present.derive(this.prefix, title, noun, this.#typed),
      former.derive(this.#formerPrefix, title, noun, this.#typed),
    );
  }

  /** Makes the names of a place that turned out to be hidden lead to another place. */
  redirect(id: string, to: string): void {
    const { present, otherNames } = this.#places;
    present.given.delete(id);
    for (const [name, target] of [...otherNames, [id, id] as const])
      if (target === id) otherNames.set(name, to);
  }

  #named(name: string, formerName: string): string {
    const [id, formerId] = [this.prefix + name, this.#formerPrefix + formerName];
    if (id === formerId) return id;
    this.#places.formerIds.set(id, formerId);
    // A # link in an embedded page gets the present prefix.
    for (const other of [formerId, this.prefix + formerName])
      if (other !== id) this.#places.otherNames.set(other, id);
    return id;
  }
}
