import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import type { Game } from "../Game";
import { lineFrom, nextOf, type Node } from "../nodes";
import { step } from "../stepping";

/** A shorter line is quickly stepped through. */
const SLIDER_FROM = 10;

function placeOf({ view: { played, number } }: Node): string {
  if (played?.at === "ground") return t("study-at-ground", { number });
  return t(played?.at === "pass" ? "study-at-pass" : "study-at-move", { number });
}

export function Stepper({ game }: { game: Game }) {
  const node = game.shown;
  const [atStart, atEnd] = [!node.parent, node.children.length === 0];
  return (
    <div class="study-stepper no-print">
      <Button
        icon="first"
        label={t("study-first")}
        disabled={atStart}
        onClick={() => step(game, -Infinity)}
      />
      <Button
        icon="back"
        label={t("study-back")}
        disabled={atStart}
        onClick={() => step(game, -1)}
      />
      <span role="status">{placeOf(node)}</span>
      <Button
        icon="forward"
        label={t("study-forward")}
        disabled={atEnd}
        onClick={() => step(game, 1)}
      />
      <Button
        icon="last"
        label={t("study-last")}
        disabled={atEnd}
        onClick={() => step(game, Infinity)}
      />
    </div>
  );
}

export function Slider({ game }: { game: Game }) {
  const [node, line] = [game.shown, lineFrom(game.root, nextOf)];
  if (line.length <= SLIDER_FROM) return null;
  return (
    <input
      type="range"
      class="study-slider no-print"
      aria-label={t("study-slider")}
      aria-valuetext={placeOf(node)}
      max={line.length - 1}
      value={line.indexOf(node)}
      onInput={(event) => game.goTo(line[event.currentTarget.valueAsNumber])}
    />
  );
}
