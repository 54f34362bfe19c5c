import type { ReactNode } from "react";
import type { BlockProps } from "../../engine/blocks.tsx";
import { InlineFrame, OnRequest } from "../../ui/on-request.tsx";
import { Section } from "../../ui/section.tsx";
import { StepList } from "../../ui/step-list.tsx";

export default function Video({ block }: BlockProps<"video">): ReactNode {
  const { title, setting: video, playLabel, notice, steps } = block;
  return (
    <Section block={block}>
      {video && (
        <OnRequest url={video.url} icon="play" label={playLabel} notice={notice}>
          {video.player === "file" ? (
            // It only exists once the visitor has pressed play.
            <video src={video.url} aria-label={title} controls autoPlay playsInline />
          ) : (
            <InlineFrame url={video.url} title={title ?? playLabel} />
          )}
        </OnRequest>
      )}
      <StepList steps={steps} layout="list" />
    </Section>
  );
}
