import type { BlockDefinition } from "../../model/content/block-definition.ts";

export default {
  shows: ["site", "labels"],
  alsoFoundBy: ({ contact, hours }) => [...Object.values(contact), ...hours.rows.map(({ label }) => label)],
} satisfies BlockDefinition;
