import type { ReactNode } from "react";
import { useSite } from "../engine/contexts.ts";
import type { PictureData } from "../model/content/fields.ts";

interface Props {
  src: PictureData;
  alt?: string;
  className?: string;
  /** The widest that it is shown, in pixels, so that the browser picks a size of a photograph. */
  shownAt?: number;
  /** Shows it no wider than this, in pixels. */
  width?: number;
  /** Loaded at once, for a picture at the top of a page. */
  isEager?: boolean;
}

/** A picture that is no photograph and no wider than this would only blur if it were enlarged. */
const widestMark = 320;

export function Picture(props: Props): ReactNode {
  const { src: picture, alt = "", className, isEager } = props;
  const { basePath } = useSite();
  const { src, sources } = picture;
  const crop = props.width ? undefined : picture.crop;
  const ownWidth =
    props.width ?? (sources && !crop && picture.width <= widestMark ? picture.width : undefined);
  const width = Math.round(ownWidth ?? picture.width);
  const shownAt = ownWidth ?? props.shownAt ?? 640;
  return (
    <picture className={className} data-cropped={crop && ""}>
      {sources?.map(({ type, sizes }) => (
        <source
          key={type}
          type={type}
          srcSet={sizes.map((size) => `${basePath}${size.src} ${size.width}w`).join(", ")}
          sizes={`(max-width: ${shownAt}px) 100vw, ${shownAt}px`}
        />
      ))}
      <img
        src={basePath + src}
        alt={alt}
        width={width}
        height={Math.round((picture.height * width) / picture.width)}
        data-crop={crop}
        data-place={picture.place}
        data-own-width={ownWidth && ""}
        loading={isEager ? undefined : "lazy"}
        fetchPriority={isEager ? "high" : undefined}
      />
    </picture>
  );
}
