import { expandConstants } from "./constants.ts";
import { type Files, rootIn } from "./files.ts";
import { type JsonNode, nodeAt } from "../read/json-node.ts";
import { storyRoute } from "../read/stories.ts";

export const storyRouteIn = (files: Files, item: JsonNode | undefined): string | undefined =>
  item && storyRoute(item, (text) => expandConstants(text, files));

export const storyItemsIn = (files: Files): JsonNode[] =>
  nodeAt(rootIn(files, "news.json"), "items")?.items ?? [];

export const storyRoutesIn = (files: Files): (string | undefined)[] =>
  storyItemsIn(files).map((item) => storyRouteIn(files, item));
