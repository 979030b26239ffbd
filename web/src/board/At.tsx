import type { ComponentChildren } from "preact";
import { type Frame, placeOf } from "./frame";
import type { Point } from "./point";

interface AtProps {
  frame: Frame;
  point: Point;
  class?: string;
  children: ComponentChildren;
}

/** Draws its children around a point, or not at all if the point is out of view. */
export function At({ frame, point, class: name, children }: AtProps) {
  const place = placeOf(frame, point);
  if (!place) return null;
  return (
    <g class={name} data-at={point} transform={`translate(${place.x} ${place.y})`}>
      {children}
    </g>
  );
}

/** Text that fits on a stone. */
export function Caption({ text, y = 0, size }: { text: string; y?: number; size?: number }) {
  const fitted = size ?? Math.max(20, Math.min(54, 116 / Math.max(text.length, 2.3)));
  return (
    <text y={y + fitted * 0.355} font-size={fitted}>
      {text}
    </text>
  );
}
