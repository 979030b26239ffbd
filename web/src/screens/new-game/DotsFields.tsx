import { t } from "../../text/language";
import { Segmented } from "../../ui/Segmented";
import { type ChoiceProps, DOTS } from "./choices";

/** What only a game of Dots has to agree on. */
export function DotsFields({ choices, change }: ChoiceProps) {
  return (
    <>
      <Segmented
        label={t("game-dots-end")}
        hint={t("game-dots-goal", { count: choices.capture })}
        value={choices.capture}
        options={DOTS.goals.map((value) => ({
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
    </>
  );
}
