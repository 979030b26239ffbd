import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import { toast } from "../../../ui/toast";
import type { Game } from "../record/Game";
import { makeMainLine, neighborOf, prune, shift, turnsTo } from "../record/variations";

export function VariationButtons({ game }: { game: Game }) {
  const node = game.shown;
  const small = { kind: "quiet", size: "small" } as const;
  const remove = () => {
    prune(game);
    if (node.children.length > 0) toast(t("study-pruned"), "info");
  };
  return (
    <div class="row study-variations no-print">
      <Button
        {...small}
        icon="up"
        label={t("study-raise")}
        disabled={!neighborOf(node, -1)}
        onClick={() => shift(game, -1)}
      />
      <Button
        {...small}
        icon="down"
        label={t("study-lower")}
        disabled={!neighborOf(node, 1)}
        onClick={() => shift(game, 1)}
      />
      <Button {...small} disabled={turnsTo(node).length === 0} onClick={() => makeMainLine(game)}>
        {t("study-make-main")}
      </Button>
      <Button
        {...small}
        icon="trash"
        label={t("study-prune")}
        disabled={!node.parent}
        onClick={() => game.inTurn(remove)}
      />
    </div>
  );
}
