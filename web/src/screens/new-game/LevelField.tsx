import { useEffect } from "preact/hooks";
import type { Suggestion } from "../../api/generated/Suggestion";
import { useApi } from "../../api/useApi";
import { range } from "../../board/point";
import { describeOdds } from "../../game/words";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Segmented } from "../../ui/Segmented";
import { type ChoiceProps, DOTS, TOP_LEVEL } from "./choices";

/** The level starts at the suggested one. A suggested handicap is offered, but not set unasked. */
export function LevelField({ choices, change }: ChoiceProps) {
  const { data } = useApi<Suggestion>(
    choices.capture > 0 || choices.dots ? null : "/api/suggestion",
  );
  const suggested = data?.step === "first" ? undefined : data;
  useEffect(() => {
    if (suggested && choices.level === undefined) change({ level: suggested.level });
  }, [suggested, choices.level, change]);

  const level = choices.level ?? 1;
  const apply = ({ level, handicap, color }: Suggestion) =>
    change({ level, handicap, komi: undefined, color: handicap > 0 ? color : choices.color });
  return (
    <div class="new-levels">
      <Segmented
        label={t("new-level")}
        hint={
          suggested
            ? describeOdds(suggested)
            : t(choices.dots ? "new-dots-level-hint" : "new-level-hint")
        }
        value={level}
        options={range(1, choices.dots ? DOTS.topLevel : TOP_LEVEL).map((value) => ({
          value,
          label: value,
        }))}
        onChange={(value) => change({ level: value })}
      />
      {suggested && suggested.handicap > 0 && suggested.handicap !== choices.handicap && (
        <Button size="small" onClick={() => apply(suggested)}>
          {t("computer-odds-apply")}
        </Button>
      )}
    </div>
  );
}
