import { useEffect } from "preact/hooks";
import type { Suggestion } from "../../api/generated/Suggestion";
import { useApi } from "../../api/useApi";
import { range } from "../../board/point";
import { describeOdds } from "../../game/words";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Segmented } from "../../ui/Segmented";
import type { ChoiceProps } from "./choices";

/** The level starts at the suggested one. A suggested handicap is offered, but not set unasked. */
export function LevelField({ choices, change }: ChoiceProps) {
  const { data } = useApi<Suggestion>(
    choices.capture === 0 && choices.kind.hasGroups ? "/api/suggestion" : null,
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
          suggested ? describeOdds(suggested) : t("new-level-hint", { game: choices.kind.name })
        }
        value={level}
        options={range(1, choices.kind.topLevel).map((value) => ({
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
