import { useState } from "preact/hooks";

import type { ClubTerms } from "../../api/generated/ClubTerms";
import type { NewOffer } from "../../api/generated/NewOffer";
import { stored } from "../../shell/stored";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Failure } from "../../ui/Failure";
import { Segmented } from "../../ui/Segmented";
import { Select } from "../../ui/Select";
import { Switch } from "../../ui/Switch";
import { ask, home, wait } from "./home";

const PACES = ["fast", "steady", "day", "three_days"] as const;
const terms = stored<ClubTerms>("club-terms", { size: 9, pace: "steady", rated: true });

/** The terms of a game, to offer to anybody or `to` the member with this handle. */
export function Seek({ to, onOffered }: { to?: string; onOffered?: () => void }) {
  const [error, setError] = useState<unknown>();
  const choose = (part: Partial<ClubTerms>) => (terms.value = { ...terms.value, ...part });
  const offer = (quick: boolean) => {
    setError(undefined);
    const body: NewOffer = { ...terms.value, to, quick };
    return ask("/offers", { body }).then(onOffered).then(wait).catch(setError);
  };
  const { size, pace, rated } = terms.value;
  return (
    <div class="stack">
      <Segmented
        label={t("game-board")}
        value={size}
        options={[9, 13, 19].map((value) => ({ value, label: `${value}×${value}` }))}
        onChange={(size) => choose({ size })}
      />
      <Select
        label={t("game-clock")}
        value={pace}
        values={PACES}
        name={(pace) => t(`club-pace-${pace}`)}
        onChange={(pace) => choose({ pace })}
      />
      <Switch
        label={t("club-rate")}
        hint={t("club-handicap-hint")}
        checked={rated}
        onChange={(rated) => choose({ rated })}
      />
      {error !== undefined && <Failure error={error} />}
      <div class="row">
        <Button kind="primary" onClick={() => offer(to === undefined)}>
          {t(to === undefined ? "club-quick" : "club-challenge")}
        </Button>
        {to === undefined && home.value?.member?.listed && (
          <Button onClick={() => offer(false)}>{t("club-post")}</Button>
        )}
      </div>
    </div>
  );
}
