import { t } from "../../text/language";
import { Segmented } from "../../ui/Segmented";
import { type ChoiceProps, takesClock } from "./choices";
import { ClockFields } from "./ClockFields";

/** What a game of Dots has to agree on, besides its players and its field. */
export function DotsFields({ choices, change }: ChoiceProps) {
  return (
    <>
      <Segmented
        label={t("game-dots-end")}
        hint={t("game-dots-goal", { count: choices.capture })}
        value={choices.capture}
        options={choices.kind.goals.map((value) => ({
          value,
          label: t("new-dots-goal", { count: value }),
        }))}
        onChange={(capture) => change({ capture })}
      />
      <Segmented
        label={t("game-dots-start")}
        value={choices.cross}
        options={[true, false].map((value) => ({
          value,
          label: t(value ? "game-dots-cross" : "game-dots-empty"),
        }))}
        onChange={(cross) => change({ cross })}
      />
      {takesClock(choices.opponent) && <ClockFields choices={choices} change={change} />}
    </>
  );
}
