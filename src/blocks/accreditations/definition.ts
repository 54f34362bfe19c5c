import type { BlockDefinition } from "../../model/content/block-definition.ts";

export default {
  shows: ["scope", "site", "labels"],
  alsoFoundBy: ({ accreditations = [] }) =>
    accreditations.flatMap(({ name, standard, body, number, scope }) =>
      [name, standard, body, number, scope].flatMap((words) => words ?? []),
    ),
} satisfies BlockDefinition;
