import { parseDecimal } from "../../text/decimal";
import { formatNumber } from "../../text/format";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import type { ChoiceProps } from "./choices";

/** The komi that was typed, or `null` if it is not a whole number of half points. */
export function readKomi(text: string): number | null {
  const komi = parseDecimal(text);
  return komi !== undefined && Number.isInteger(komi * 2) ? komi : null;
}

const written = (komi: number) => formatNumber(komi, { useGrouping: false });

/** `usual` is the komi of the chosen rules and handicap, which stands until the player changes it. */
export function KomiField({ choices, change, usual }: ChoiceProps & { usual: number | undefined }) {
  const komi = choices.komi === undefined ? usual : readKomi(choices.komi);
  const step = (by: number) => change({ komi: written((komi ?? usual ?? 0) + by) });
  return (
    <Field
      label={t("new-komi")}
      hint={t(choices.handicap > 0 ? "new-komi-hint-handicap" : "new-komi-hint")}
      error={komi === null ? t("new-komi-invalid") : undefined}
    >
      {(control) => (
        <div class="new-stepper">
          <Button icon="minus" label={t("new-komi-less")} onClick={() => step(-1)} />
          <input
            {...control}
            inputMode="decimal"
            autocomplete="off"
            value={choices.komi ?? (usual === undefined ? "" : written(usual))}
            onInput={(event) => change({ komi: event.currentTarget.value })}
          />
          <Button icon="plus" label={t("new-komi-more")} onClick={() => step(1)} />
        </div>
      )}
    </Field>
  );
}
