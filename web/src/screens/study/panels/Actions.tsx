import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import { toastError } from "../../../ui/toast";
import type { Game } from "../Game";
import type { Study } from "../Study";
import { SaveButton } from "./SaveButton";

/** What must stay at hand while editing. */
export function Actions({ study, game }: { study: Study; game: Game }) {
  return (
    <div class="row study-actions no-print">
      <Button
        kind="quiet"
        icon="undo"
        label={t("study-undo")}
        disabled={game.past.value.length === 0 && !game.comments.areUnsent}
        onClick={() => game.undo().catch(toastError)}
      />
      <Button
        kind="quiet"
        icon="redo"
        label={t("study-redo")}
        disabled={game.future.value.length === 0}
        onClick={() => game.undo(true).catch(toastError)}
      />
      <SaveButton study={study} />
    </div>
  );
}
