import { type ReactNode, useState } from "react";
import type { BlockProps } from "../../engine/blocks.tsx";
import { useLabels } from "../../engine/contexts.ts";
import { InlineFrame, OnRequest } from "../../ui/on-request.tsx";
import { Section } from "../../ui/section.tsx";
import { StepList } from "../../ui/step-list.tsx";

/** It only exists once the visitor has pressed play. */
function VideoFile({ url, title }: { url: string; title?: string }): ReactNode {
  const { videoFailed } = useLabels().common;
  const [hasFailed, setHasFailed] = useState(false);
  return hasFailed ? (
    <p className="card" role="alert">
      {videoFailed}
    </p>
  ) : (
    <video src={url} aria-label={title} controls autoPlay playsInline onError={() => setHasFailed(true)} />
  );
}

export default function Video({ block }: BlockProps<"video">): ReactNode {
  const { title, setting: video, playLabel, notice, steps } = block;
  return (
    <Section block={block}>
      {video && (
        <OnRequest url={video.url} icon="play" label={playLabel} notice={notice}>
          {video.player === "file" ? (
            <VideoFile url={video.url} title={title} />
          ) : (
            <InlineFrame url={video.url} title={title ?? playLabel} />
          )}
        </OnRequest>
      )}
      <StepList steps={steps} layout="list" />
    </Section>
  );
}
