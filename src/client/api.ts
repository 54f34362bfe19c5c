// Loaded on use, with ky.
import ky from "ky";
import { type Blog, readBlogs } from "../model/api/news.ts";
import type { SiteData } from "../model/site/page-data.ts";
import { decodeAddress, paths } from "../model/site/routes.ts";
import { hasApi, isRelative } from "../model/api/addresses.ts";
import { deadline } from "./deadline.ts";

export function post(address: string, json: object, { api }: SiteData): Promise<unknown> {
  // The token is for this site alone, so it never goes to another host.
  const token = isRelative(address) ? /(?:^|;\s*)XSRF-TOKEN=([^;]+)/.exec(document.cookie)?.[1] : undefined;
  const headers = { Accept: "application/json", "X-XSRF-TOKEN": token && decodeAddress(token) };
  // ky's own timeout ends with the headers. A signal also ends a body that never finishes.
  return ky.post(address, { json, headers, timeout: false, signal: deadline(api.timeoutMs) }).json();
}

export async function fetchNews(site: SiteData): Promise<Blog[] | undefined> {
  const { base, newsPath, companyCode } = site.api;
  const answer = hasApi(site)
    ? post(base + newsPath, { companyCode }, site)
    : ky.get(site.basePath + paths.news, { retry: 0 }).json();
  return readBlogs(await answer);
}
