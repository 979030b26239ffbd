import { useEffect, useState } from "preact/hooks";
import { range } from "../../board/point";
import { describeRank, RANKS } from "../../characters/words";
import { RULES } from "../../game/rules";
import { t } from "../../text/language";
import { Segmented } from "../../ui/Segmented";
import { Select } from "../../ui/Select";
import { Switch } from "../../ui/Switch";
import { type ChoiceProps, hasRanks, LEAST_LINES } from "./choices";
import { ClockFields } from "./ClockFields";

/** The engine's best. */
const TOP_RANK = "5d";

/** All that a first game does not need. It starts open if a link has set any of it. */
export function More({ choices, change }: ChoiceProps) {
  const { kind, opponent, clock, width, height, handicap, rules, capture } = choices;
  const usualSize = kind.sizes.includes(`${width}x${height}`);
  const hasClock = opponent === "local" && clock !== undefined;
  const [open, setOpen] = useState(
    !usualSize ||
      handicap > 0 ||
      rules !== "basic" ||
      capture > 0 ||
      hasClock ||
      (hasRanks(choices) && choices.level !== undefined),
  );
  useEffect(() => {
    if (handicap > 0) setOpen(true);
  }, [handicap]);
  const lines = range(LEAST_LINES, kind.mostLines);
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("new-more")}</summary>
      <div class="stack new-more">
        {hasRanks(choices) && (
          <Select<string | number>
            label={t("new-strength")}
            value={choices.rank ?? choices.level ?? 1}
            values={[...RANKS.slice(0, RANKS.indexOf(TOP_RANK) + 1), ...range(1, kind.topLevel)]}
            name={(level) =>
              typeof level === "string" ? describeRank(level) : t("game-level", { level })
            }
            onChange={(value) =>
              change(
                typeof value === "string"
                  ? { rank: value, level: undefined }
                  : { level: value, rank: undefined },
              )
            }
          />
        )}
        <Segmented
          label={t("game-capture-go")}
          hint={capture > 0 ? t("game-capture-goal", { count: capture }) : t("new-capture-hint")}
          value={capture}
          options={kind.goals.map((value) => ({
            value,
            label: t("new-capture", { count: value }),
          }))}
          onChange={(value) => change({ capture: value })}
        />
        <Select
          label={t("game-handicap")}
          hint={t("new-handicap-hint")}
          value={handicap}
          values={range(0, 9)}
          name={(count) => t("game-handicap-stones", { count })}
          onChange={(value) => change({ handicap: value, komi: undefined })}
        />
        {handicap > 1 && (
          <Switch
            label={t("new-free-handicap")}
            checked={choices.freeHandicap}
            onChange={(freeHandicap) => change({ freeHandicap })}
          />
        )}
        <Select
          label={t("game-rules")}
          hint={t(`new-rules-${rules === "korean" ? "japanese" : rules}`)}
          value={rules}
          values={RULES}
          name={(name) => t(`rules-${name}`)}
          onChange={(value) => change({ rules: value, komi: undefined })}
        />
        <div class="new-columns">
          <Select
            label={t("new-width")}
            value={width}
            values={lines}
            onChange={(value) => change({ width: value })}
          />
          <Select
            label={t("new-height")}
            value={height}
            values={lines}
            onChange={(value) => change({ height: value })}
          />
        </div>
        {opponent === "local" && <ClockFields choices={choices} change={change} />}
      </div>
    </details>
  );
}
