import type { SiteData } from "../site/page-data.ts";
import { paths } from "../site/routes.ts";

export const hasApi = ({ api }: SiteData): boolean => api.base !== "none";

export const isRelative = (address: string): boolean => !/^https?:/.test(address);

/** The picture of an item that the API did not give is one of the site's own files. */
export function newsImageAddress(site: SiteData, reference: string, isFromApi: boolean): string {
  const folder = isFromApi ? site.api.base + site.api.newsImagePath : site.basePath + paths.media;
  return folder + reference.split("/").map(encodeURIComponent).join("/");
}

export const inquiryAddress = ({ api }: SiteData): string => api.base + api.inquiryPath;

/** Only `labsite serve` takes any form, with files, and gives a reference. */
export const hasBundledServer = ({ api }: Pick<SiteData, "api">): boolean =>
  api.base === "/api" &&
  !api.existing &&
  ["/register", `/${api.companyCode}/customerInquiry`].includes(api.inquiryPath);

/** The API reports success in the body, whatever the HTTP status. */
export const successCode = 200;
