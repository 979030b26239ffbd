import { useState } from "preact/hooks";
import { ApiError } from "../../../api/client";
import { formatNumber } from "../../../text/format";
import { RULES } from "../../../game/rules";
import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Failure } from "../../../ui/Failure";
import { Field } from "../../../ui/Field";
import type { Game } from "../Game";

const TEXTS = ["PB", "BR", "PW", "WR", "GN", "EV", "DT", "PC", "RE", "KM"] as const;

/** The details as the form shows them. */
function detailsOf(game: Game): Record<string, string> {
  const { details } = game.view.peek();
  const komi = details.KM ? Number(details.KM) : NaN;
  if (!Number.isFinite(komi)) return details;
  return { ...details, KM: formatNumber(komi, { maximumFractionDigits: 2, useGrouping: false }) };
}

export function DetailsDialog({ game, onClose }: { game: Game; onClose: () => void }) {
  const [was] = useState(() => detailsOf(game));
  const [now, setNow] = useState(was);
  const [error, setError] = useState<unknown>();
  const bind = (name: string) => ({
    value: now[name],
    onInput: (event: { currentTarget: { value: string } }) => {
      const { value } = event.currentTarget;
      setNow((others) => ({ ...others, [name]: value }));
    },
  });
  const submit = (event: Event) => {
    event.preventDefault();
    game.edit({ type: "details", was, now }).then(onClose, setError);
  };

  const komiError = error instanceof ApiError && error.code === "bad_komi" ? error : undefined;
  const stated = was.RU ?? "";
  return (
    <Dialog title={t("study-details")} onClose={onClose}>
      <form class="study-details" onSubmit={submit}>
        {TEXTS.filter((name) => name !== "KM" || game.kind.hasGroups).map((name) => (
          <Field
            key={name}
            label={t(`study-detail-${name}`, { game: game.kind.name })}
            error={name === "KM" ? komiError?.message : undefined}
          >
            {(control) => <input {...control} {...bind(name)} autocomplete="off" />}
          </Field>
        ))}
        <div class="study-wide stack">
          {game.kind.hasGroups && (
            <Field label={t("study-detail-RU")}>
              {(control) => (
                <select {...control} {...bind("RU")}>
                  {!RULES.some((rules) => rules === stated) && (
                    <option value={stated}>{stated || t("study-rules-none")}</option>
                  )}
                  {RULES.map((rules) => (
                    <option key={rules} value={rules}>
                      {t(`rules-${rules}`)}
                    </option>
                  ))}
                </select>
              )}
            </Field>
          )}
          <Field label={t("study-detail-GC")}>
            {(control) => <textarea {...control} {...bind("GC")} />}
          </Field>
          {error !== undefined && !komiError && <Failure error={error} />}
          <div class="row dialog-actions">
            <Button onClick={onClose}>{t("cancel")}</Button>
            <Button kind="primary" type="submit">
              {t("study-apply")}
            </Button>
          </div>
        </div>
      </form>
    </Dialog>
  );
}
