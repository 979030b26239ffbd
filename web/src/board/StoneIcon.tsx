import "./board.css";
import type { Color } from "./position";

/** A stone in a line of text. It is a decoration, so the text must name the color too. */
export function StoneIcon({ color }: { color: Color }) {
  return <span class="stone-icon" data-color={color} aria-hidden="true" />;
}
