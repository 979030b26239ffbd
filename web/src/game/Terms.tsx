import "./terms.css";
import type { Game } from "../api/generated/Game";
import { termsOf } from "./words";

export function Terms({ game }: { game: Game }) {
  return (
    <dl class="terms">
      {termsOf(game).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
