import { useState } from "preact/hooks";
import { parseDecimal } from "../../../text/decimal";
import { formatNumber } from "../../../text/format";
import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Field } from "../../../ui/Field";
import type { Game } from "../record/Game";
import { type Contents, escape, type Node, withValues } from "../record/node";

const TEXTS = ["PB", "BR", "PW", "WR", "GN", "EV", "DT", "PC", "RE", "KM"] as const;
const NAMES = [...TEXTS, "RU", "GC"];
const RULES = {
  basic: "Basic",
  chinese: "Chinese",
  japanese: "Japanese",
  korean: "Korean",
  aga: "AGA",
  "new-zealand": "NZ",
  "tromp-taylor": "Tromp-Taylor",
};
/** A larger number in a record is taken for a server's own units. */
const MAX_KOMI = 200;

/** The details as the form shows them. */
function detailsOf(game: Game): Record<string, string> {
  const details = Object.fromEntries(NAMES.map((name) => [name, game.detail(name)]));
  const { KM = "", RU = "" } = details;
  const komi = parseDecimal(KM);
  const known = Object.values(RULES).find((name) => name.toLowerCase() === RU.toLowerCase());
  return {
    ...details,
    KM:
      komi === undefined
        ? KM
        : formatNumber(komi, { maximumFractionDigits: 2, useGrouping: false }),
    RU: known ?? (RU || RULES.basic),
  };
}

export function DetailsDialog({ game, onClose }: { game: Game; onClose: () => void }) {
  const [before] = useState(() => detailsOf(game));
  const [details, setDetails] = useState(before);
  const [komiError, setKomiError] = useState<string>();
  const bind = (name: string) => ({
    value: details[name],
    onInput: (event: { currentTarget: { value: string } }) => {
      const { value } = event.currentTarget;
      setDetails((others) => ({ ...others, [name]: value }));
    },
  });

  const submit = (event: Event) => {
    event.preventDefault();
    const changes = new Map<Node, Pick<Contents, "properties">>();
    for (const name of NAMES.filter((name) => details[name] !== before[name])) {
      let text = details[name]?.trim() ?? "";
      if (name === "KM" && text !== "") {
        const komi = parseDecimal(text) ?? NaN;
        if (!Number.isInteger(komi * 2) || Math.abs(komi) > MAX_KOMI) {
          setKomiError(t("study-bad-komi", { limit: MAX_KOMI }));
          return;
        }
        // In a record from Fox, a bare 0 means that komi was left out.
        text = komi === 0 ? "0.0" : String(komi);
      }
      const node = game.holderOf(name);
      const { properties } = changes.get(node) ?? node;
      changes.set(node, {
        properties: withValues(properties, { [name]: text ? [escape(text)] : [] }),
      });
    }
    if (changes.size > 0) game.edit(changes);
    onClose();
  };

  const unknownRules = Object.values(RULES).includes(before.RU ?? "") ? undefined : before.RU;
  return (
    <Dialog title={t("study-details")} onClose={onClose}>
      <form class="study-details" onSubmit={submit}>
        {TEXTS.filter((name) => name !== "KM" || !game.dots).map((name) => (
          <Field
            key={name}
            label={t(`study-detail-${name}`, { game: game.dots ? "dots" : "go" })}
            error={name === "KM" ? komiError : undefined}
          >
            {(control) => <input {...control} {...bind(name)} autocomplete="off" />}
          </Field>
        ))}
        <div class="study-wide stack">
          {!game.dots && (
            <Field label={t("study-detail-RU")}>
              {(control) => (
                <select {...control} {...bind("RU")}>
                  {Object.entries(RULES).map(([rules, name]) => (
                    <option key={name} value={name}>
                      {t(`rules-${rules}`)}
                    </option>
                  ))}
                  {unknownRules && <option value={unknownRules}>{unknownRules}</option>}
                </select>
              )}
            </Field>
          )}
          <Field label={t("study-detail-GC")}>
            {(control) => <textarea {...control} {...bind("GC")} />}
          </Field>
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
