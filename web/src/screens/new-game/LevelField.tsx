import { range } from "../../board/point";
import { t } from "../../text/language";
import { Segmented } from "../../ui/Segmented";
import { type ChoiceProps, TOP_LEVEL } from "./choices";

export function LevelField({ choices, change }: ChoiceProps) {
  const level = choices.level ?? 1;
  return (
    <div class="new-levels">
      <Segmented
        label={t("new-level")}
        hint={t("new-level-hint", { level })}
        value={level}
        options={range(1, TOP_LEVEL).map((value) => ({ value, label: value }))}
        onChange={(value) => change({ level: value })}
      />
    </div>
  );
}
