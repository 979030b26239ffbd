import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { announce } from "./announce";
import { Notice, type Tone } from "./Notice";

/** A notice that is spoken when it appears. With buttons as children, it also scrolls into view. */
export function Prompt({
  text,
  tone,
  children,
}: {
  text: string;
  tone?: Tone;
  children?: ComponentChildren;
}) {
  const box = useRef<HTMLDivElement>(null);
  const asks = children !== undefined;
  useEffect(() => {
    announce(text);
    if (asks) box.current?.scrollIntoView({ block: "nearest" });
  }, [text, asks]);
  return (
    <div class="prompt" ref={box}>
      <Notice tone={tone}>
        <p>{text}</p>
        {asks && <div class="row">{children}</div>}
      </Notice>
    </div>
  );
}
