import type { BlockDefinition } from "../../model/content/block-definition.ts";

const definition: BlockDefinition = {
  shows: ["site", "labels"],
  alsoFoundBy: ({ contact, hours }) => [...Object.values(contact), ...hours.rows.map(({ label }) => label)],
};

export default definition;
