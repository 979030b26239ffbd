import { range } from "../../board/point";

/** Stones that fly up once from a win. With reduced motion there are none. */
export function Cheer() {
  return (
    <div class="game-cheer" aria-hidden="true">
      {range(0, 17).map((i) => (
        <i key={i} style={{ "--turn": `${i * 9 - 76}deg`, "--far": `${7 + ((i * 5) % 9)}rem` }} />
      ))}
    </div>
  );
}
