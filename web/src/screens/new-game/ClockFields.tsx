import type { Timing } from "../../api/generated/Timing";
import { t } from "../../text/language";
import { Field } from "../../ui/Field";
import { Select } from "../../ui/Select";
import type { ChoiceProps } from "./choices";

const DAY = 86_400;

const USUAL = {
  none: undefined,
  absolute: { type: "absolute", main: 900 },
  fischer: { type: "fischer", main: 300, increment: 10 },
  byoyomi: { type: "byoyomi", main: 600, period: 30, periods: 3 },
  canadian: { type: "canadian", main: 600, period: 300, stones: 20 },
} satisfies Record<string, Timing | undefined>;

/** A number of a time control: how many seconds its unit has, and its bounds in that unit. */
interface Part {
  key: string;
  label: string;
  value: number;
  unit: number;
  min: number;
  max: number;
}

function partsOf(clock: Timing): Part[] {
  const time = (key: string, label: string, value: number, unit: number, min = 1) =>
    ({ key, label, value, unit, min, max: DAY / unit }) satisfies Part;
  const count = (key: string, label: string, value: number) => ({
    ...time(key, label, value, 1),
    max: 100,
  });
  const main = time("main", t("new-clock-main"), clock.main, 60, "period" in clock ? 0 : 1);
  switch (clock.type) {
    case "absolute":
      return [main];
    case "fischer":
      return [main, time("increment", t("new-clock-increment"), clock.increment, 1, 0)];
    case "byoyomi":
      return [
        main,
        time("period", t("new-clock-period-seconds"), clock.period, 1),
        count("periods", t("new-clock-periods"), clock.periods),
      ];
    case "canadian":
      return [
        main,
        time("period", t("new-clock-period-minutes"), clock.period, 60),
        count("stones", t("new-clock-stones"), clock.stones),
      ];
  }
}

export function ClockFields({ choices: { clock }, change }: ChoiceProps) {
  const type = clock?.type ?? "none";
  return (
    <>
      <Select<keyof typeof USUAL>
        label={t("game-clock")}
        hint={clock && t(`new-clock-hint-${clock.type}`)}
        value={type}
        values={Object.keys(USUAL) as (keyof typeof USUAL)[]}
        name={(name) => t(`new-clock-type-${name}`)}
        onChange={(name) => change({ clock: USUAL[name] })}
      />
      {clock && (
        <div class="new-columns" key={type}>
          {partsOf(clock).map(({ key, label, value, unit, min, max }) => (
            <Field key={key} label={label}>
              {(control) => (
                // The browser holds the form back while a number is missing or out of bounds.
                <input
                  {...control}
                  type="number"
                  required
                  min={min}
                  max={max}
                  defaultValue={value / unit}
                  onInput={({ currentTarget: input }) => {
                    if (input.validity.valid)
                      change({ clock: { ...clock, [key]: input.valueAsNumber * unit } });
                  }}
                />
              )}
            </Field>
          ))}
        </div>
      )}
    </>
  );
}
