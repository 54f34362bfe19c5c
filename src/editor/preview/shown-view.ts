import { fontFaces } from "../../core/styles/styles.ts";
import { isRecord } from "../../model/content/json.ts";
import { paths } from "../../model/site/routes.ts";
import type { Files } from "../../core/edit/files.ts";
import type { ShownView } from "../iframe/api.ts";
import { mediaUrl } from "../media/addresses.ts";
import { setup } from "../setup.ts";
import type { PreviewPage, Surroundings } from "../worker/entry.ts";

/** A page for the frame, whose pictures and fonts come straight from the files. */
export function shownView(
  { assets, ...view }: PreviewPage,
  files: Files,
  surroundings?: Surroundings,
): ShownView {
  function local(address: unknown): string | undefined {
    const asset = assets[String(address)] ?? surroundings?.assets[String(address)];
    const bytes = asset && files.get(asset.source);
    return bytes && mediaUrl(asset.source, bytes, asset.colours);
  }
  function withLocalPicture(_name: string, value: unknown): unknown {
    if (!isRecord(value)) return value;
    const address = typeof value.reference === "string" ? paths.media + value.reference : value.src;
    return typeof address === "string" && address.startsWith(paths.media)
      ? { ...value, src: local(address) ?? "data:,", sources: value.sources && [] }
      : value;
  }
  const { font, boldFont } = view.site;
  const fonts = fontFaces(
    { basePath: "", font: local(font), boldFont: local(boldFont) },
    setup.addresses.font,
    "swap",
  );
  return JSON.parse(
    JSON.stringify({ ...view, fonts, page: { ...view.page, ...surroundings?.page } }, withLocalPicture),
  );
}
