import { range } from "../../board/point";
import { t } from "../../text/language";
import { Segmented } from "../../ui/Segmented";
import type { ChoiceProps } from "./choices";

/** For the games that have no ranks: Capture Go and Dots. */
export function LevelField({ choices, change }: ChoiceProps) {
  return (
    <div class="new-levels">
      <Segmented
        label={t("new-level")}
        hint={t("new-level-hint", { game: choices.kind.name })}
        value={choices.level ?? 1}
        options={range(1, choices.kind.topLevel).map((value) => ({ value, label: value }))}
        onChange={(level) => change({ level, rank: undefined })}
      />
    </div>
  );
}
