import { type ReactNode, useState } from "react";
import type { BlockProps } from "../../engine/blocks.tsx";
import { useLabels, useSite } from "../../engine/contexts.ts";
import { withBase } from "../../model/site/routes.ts";
import { InlineFrame, OnRequest } from "../../ui/on-request.tsx";
import { Section } from "../../ui/section.tsx";
import { StepList } from "../../ui/step-list.tsx";

function takeLostFocus(message: HTMLElement | null): void {
  if (document.activeElement === document.body) message?.focus({ preventScroll: true });
}

/** It only exists once the visitor has pressed play. */
function VideoFile({ url, title }: { url: string; title?: string }): ReactNode {
  const { videoFailed } = useLabels().common;
  const [hasFailed, setHasFailed] = useState(false);
  return hasFailed ? (
    // The player that had the focus is gone.
    <p ref={takeLostFocus} className="card" role="alert" tabIndex={-1}>
      {videoFailed}
    </p>
  ) : (
    <video src={url} aria-label={title} controls autoPlay playsInline onError={() => setHasFailed(true)} />
  );
}

export default function Video({ block }: BlockProps<"video">): ReactNode {
  const { basePath, labels } = useSite();
  const { title, playLabel = labels.common.playVideo, notice, picture, steps } = block;
  const video = block.url ?? block.setting;
  const url = withBase(basePath, video?.url ?? "");
  return (
    (video ?? steps) && (
      <Section block={block}>
        {video && (
          <OnRequest url={url} icon="play" label={playLabel} notice={notice} picture={picture}>
            {video.player === "file" ? (
              <VideoFile url={url} title={title} />
            ) : (
              <InlineFrame url={url} title={title ?? playLabel} />
            )}
          </OnRequest>
        )}
        {steps && <StepList steps={steps} layout="list" />}
      </Section>
    )
  );
}
