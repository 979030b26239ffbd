import { useState } from "preact/hooks";
import { api, requestKey } from "../../../api/client";
import type { ClassRoom } from "../../../api/generated/ClassRoom";
import type { NewRound as Terms } from "../../../api/generated/NewRound";
import { navigate } from "../../../shell/router";
import { stored } from "../../../shell/stored";
import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import { Segmented } from "../../../ui/Segmented";
import { Switch } from "../../../ui/Switch";
import { toastError } from "../../../ui/toast";
import { attending, change, classPath, send, type TeacherProps } from "../room";

const choices = stored("class-round", {
  game: "capture",
  size: 9,
  minutes: 0,
  odd: "computer",
  handicaps: true,
});

function termsOf({ game, size, minutes, odd, handicaps }: typeof choices.value): Terms {
  return {
    odd,
    handicaps,
    ...(game === "dots" ? { game, size: 15 } : { size }),
    ...(game === "capture" && { capture_goal: 1 }),
    ...(minutes > 0 && { clock: { type: "fischer", main: minutes * 60, increment: 10 } }),
  };
}

/** Who is here, what they play, and the one press that pairs them. */
export function NewRound({
  room: { id },
  desk,
  onStarted,
}: TeacherProps & { onStarted?: () => void }) {
  const [key] = useState(requestKey);
  const now = choices.value;
  const choose = (part: Partial<typeof now>) => (choices.value = { ...now, ...part });
  const options = <Value,>(values: Value[], label: (value: Value) => string) =>
    values.map((value) => ({ value, label: label(value) }));
  const joined = attending(desk).filter((pupil) => pupil.joined);
  const count = joined.filter(({ absent }) => !absent).length;
  const start = async () =>
    (await send(id, "/rounds", { body: { ...termsOf(now), key }, repeatable: true })) &&
    onStarted?.();
  const size = Math.max(9, now.size);
  const hold = () =>
    api<ClassRoom>(classPath(id, "/tournament"), { body: { size, key }, repeatable: true }).then(
      ({ tournament }) => navigate(`/tournaments/${tournament ?? ""}`),
      toastError,
    );
  return (
    <div class="stack">
      <Segmented
        label={t("class-game")}
        value={now.game}
        options={options(["capture", "go", "dots"], (game) => t(`class-game-${game}`))}
        onChange={(game) => choose({ game })}
      />
      {now.game !== "dots" && (
        <Segmented
          label={t("class-size")}
          value={now.size}
          options={options([7, 9, 13, 19], (size) => `${size}×${size}`)}
          onChange={(size) => choose({ size })}
        />
      )}
      {now.game === "go" && (
        <Switch
          label={t("class-handicaps")}
          checked={now.handicaps}
          onChange={(handicaps) => choose({ handicaps })}
        />
      )}
      <Segmented
        label={t("class-clock")}
        value={now.minutes}
        options={options([0, 5, 10, 20], (count) => t("class-minutes", { count }))}
        onChange={(minutes) => choose({ minutes })}
      />
      {count % 2 === 1 && (
        <Segmented
          label={t("class-odd")}
          value={now.odd}
          options={options(["computer", "teacher"], (odd) => t(`class-${odd}`))}
          onChange={(odd) => choose({ odd })}
        />
      )}
      <fieldset class="field">
        <legend class="field-label">{t("class-present")}</legend>
        <div class="class-chips">
          {joined.map(({ id: pupil, name, absent }) => (
            <label key={pupil} data-on={!absent}>
              <input
                type="checkbox"
                checked={!absent}
                onChange={() => void change(id, { type: "absent", pupil, absent: !absent })}
              />
              {name}
            </label>
          ))}
        </div>
      </fieldset>
      <Button kind="primary" disabled={count === 0} onClick={start}>
        {t("class-pair", { count })}
      </Button>
      <Button disabled={count < 2} onClick={hold}>
        {t("class-hold-tournament", { size: `${size}×${size}` })}
      </Button>
    </div>
  );
}
