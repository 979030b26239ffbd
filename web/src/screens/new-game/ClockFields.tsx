import type { Timing } from "../../api/generated/Timing";
import { t } from "../../text/language";
import { Field } from "../../ui/Field";
import { Select } from "../../ui/Select";
import { type ChoiceProps, CLOCKS, DAY } from "./choices";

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
      <Select<keyof typeof CLOCKS>
        label={t("game-clock")}
        hint={clock && t(`new-clock-hint-${clock.type}`)}
        value={type}
        values={Object.keys(CLOCKS) as (keyof typeof CLOCKS)[]}
        name={(name) => t(`new-clock-type-${name}`)}
        onChange={(name) => change({ clock: CLOCKS[name] })}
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
