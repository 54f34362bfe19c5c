import { quote } from "../problems/phrasing.ts";
import { redirectsIn } from "../read/content.ts";
import { routeFault } from "../read/inventory.ts";
import { nodeAt, textAt } from "../read/json-node.ts";
import type { Context } from "../resolve/context.ts";

export function checkRedirects({ content, problems }: Context): void {
  const routes = [...content.pages.keys(), ...content.stories.keys()];
  const taken = new Map(routes.map((route) => [route.toLowerCase(), `the page ${quote(route)}`]));
  for (const redirect of redirectsIn(content)) {
    const [place, from] = [nodeAt(redirect, "from"), textAt(redirect, "from")];
    if (!place || !from) continue;
    const fault = routeFault(from);
    const holder = taken.get(from.toLowerCase());
    if (fault) problems.add("error", place, fault);
    else if (holder)
      problems.error(
        place,
        `The address ${quote(from)} already belongs to ${holder}.`,
        "Delete one of the two.",
      );
    taken.set(from.toLowerCase(), holder ?? "another redirect");
  }
}
