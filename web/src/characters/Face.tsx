import "./characters.css";
import { FACES, type Shape } from "./faces";

function Part({ shape: [d, color, how] }: { shape: Shape }) {
  const paint = how === "lines" ? { fill: "none", stroke: color } : { fill: color };
  return (
    <g {...paint}>
      <path d={d} />
      {how && <path d={d} transform="matrix(-1 0 0 1 64 0)" />}
    </g>
  );
}

/** A character's face. It is a decoration, so the name must stand beside it. */
export function Face({ character }: { character: string }) {
  return (
    <svg class="face" viewBox="0 0 64 64" aria-hidden="true">
      {FACES[character]?.map((shape, i) => (
        <Part key={i} shape={shape} />
      ))}
    </svg>
  );
}
