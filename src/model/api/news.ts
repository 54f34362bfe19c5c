import { type Calendar, onSiteClock, writtenDate } from "../time/calendar.ts";
import { isList, isRecord } from "../content/json.ts";
import type { RichText } from "../content/rich-text.ts";
import { successCode } from "./addresses.ts";

/** A news item as the API gives it. */
export interface Blog {
  /** A day, a moment, or milliseconds since 1970. */
  created: string | number;
  title: string;
  link: string;
  /** The picture's name. */
  reference?: string;
}

/** An item of the content, with what the API has no field for. */
export interface NewsCard extends Blog {
  summary?: string;
  /** The route of a story that has a page on the site. */
  route?: string;
  /** The picture's whole address, in the editor, where it may not be on any host yet. */
  src?: string;
  /** Where the picture is cropped, as in `PictureData`. */
  crop?: string;
  /** In a translation: the title that the API knows it by. */
  originalTitle?: string;
}

/** What a story's page shows above its blocks. */
export interface Story {
  created: string;
  text: RichText;
  /** Whether a summary was written. Without one, the page's description only repeats the text. */
  hasSummary: boolean;
}

export interface BlogList {
  responseCode: number;
  blogs: Blog[];
}

function readBlog(item: unknown): Blog[] {
  if (!isRecord(item)) return [];
  const { created, title, link, reference } = item;
  if (typeof title !== "string" || !title.trim()) return [];
  if (typeof link !== "string" || !/^https?:\/\/\S/i.test(link.trim())) return [];
  if (typeof created !== "string" && typeof created !== "number") return [];
  if (Number.isNaN(new Date(created).getTime())) return [];
  const picture = typeof reference === "string" || typeof reference === "number" ? String(reference) : "";
  return [{ created, title, link: link.trim(), reference: picture || undefined }];
}

/** The usable items of an answer from any back end, or undefined for an answer that is no list of news. */
export function readBlogs(answer: unknown): Blog[] | undefined {
  const isGood = isRecord(answer) && answer.responseCode === successCode;
  return isGood && isList(answer.blogs) ? answer.blogs.flatMap(readBlog) : undefined;
}

/** A date with no offset is already in the site's own time, so it is shown as it is written. */
export function mediumDate(created: Blog["created"], calendar: Calendar): string {
  const day = /^(\d{4}-\d\d-\d\d)([T ][\d:.]+)?$/.exec(String(created))?.[1];
  return writtenDate(calendar, day ? new Date(day) : onSiteClock(calendar, new Date(created)));
}
