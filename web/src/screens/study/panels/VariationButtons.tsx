import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import { toast, toastError } from "../../../ui/toast";
import type { Game } from "../Game";
import { isOnMainLine, neighborOf } from "../nodes";

export function VariationButtons({ game }: { game: Game }) {
  const node = game.shown;
  const small = { kind: "quiet", size: "small" } as const;
  const remove = async () => {
    await game.edit({ type: "remove" });
    if (node.children.length > 0) toast(t("study-pruned"), "info");
  };
  return (
    <div class="row study-variations no-print">
      <Button
        {...small}
        icon="up"
        label={t("study-raise")}
        disabled={!neighborOf(node, -1)}
        onClick={() => game.edit({ type: "shift", up: true }).catch(toastError)}
      />
      <Button
        {...small}
        icon="down"
        label={t("study-lower")}
        disabled={!neighborOf(node, 1)}
        onClick={() => game.edit({ type: "shift", up: false }).catch(toastError)}
      />
      <Button
        {...small}
        disabled={isOnMainLine(node)}
        onClick={() => game.edit({ type: "promote" }).catch(toastError)}
      >
        {t("study-make-main")}
      </Button>
      <Button
        {...small}
        icon="trash"
        label={t("study-prune")}
        disabled={!node.parent}
        onClick={() => remove().catch(toastError)}
      />
    </div>
  );
}
