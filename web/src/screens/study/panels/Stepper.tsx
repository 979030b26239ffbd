import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import type { Game } from "../record/Game";
import { lineFrom, nextOf, playedIn } from "../record/node";
import { step } from "../stepping";
import type { Shown } from "../useShown";

export function Stepper({ game, shown: { node, moves } }: { game: Game; shown: Shown }) {
  const line = lineFrom(game.root, nextOf);
  const [atStart, atEnd] = [!node.parent, node.children.length === 0];
  const played = playedIn(node, game.size);
  const place = t(played?.at === "pass" && !game.dots ? "study-at-pass" : "study-at-move", {
    number: moves,
  });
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
      <span role="status">{place}</span>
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
      {line.length > 10 && (
        <input
          type="range"
          aria-label={t("study-slider")}
          aria-valuetext={place}
          max={line.length - 1}
          value={line.indexOf(node)}
          onInput={(event) => game.goTo(line[event.currentTarget.valueAsNumber])}
        />
      )}
    </div>
  );
}
