import "./board.css";
import "./paper.css";
import type { Side } from "./position";

/** A stone or a dot in a line of text. It is a decoration, so the text must name the color too. */
export function StoneIcon({ color }: { color: Side }) {
  return <span class="stone-icon" data-color={color} aria-hidden="true" />;
}
