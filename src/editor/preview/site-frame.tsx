import { type CSSProperties, type ReactNode, useEffect, useRef, useState } from "react";
import type { Frame } from "../iframe/api.ts";
import { setup } from "../setup.ts";

interface Props {
  title: string;
  /** The width that the page is laid out for. It is shrunk to the room that there is. */
  width?: number;
  onReady(frame: Frame): void;
}

export function SiteFrame({ title, width, onReady }: Props): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(0);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setRoom(entry?.contentRect.width ?? 0));
    if (holder.current) observer.observe(holder.current);
    return () => observer.disconnect();
  }, []);
  const scale = width && room ? Math.min(1, room / width) : 1;
  const style: CSSProperties = {
    width: width ?? "100%",
    height: `${100 / scale}%`,
    transform: `translateX(-50%) scale(${scale})`,
  };
  return (
    <div ref={holder} className="site-frame">
      <iframe
        title={title}
        src={setup.addresses.frame}
        style={style}
        onLoad={({ currentTarget }) => currentTarget.contentWindow?.labsiteFrame?.then(onReady)}
      />
    </div>
  );
}
