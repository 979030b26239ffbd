import { useEffect, useId, useRef } from "preact/hooks";
import type { Ladder } from "../../api/generated/Ladder";
import { useApi } from "../../api/useApi";
import { Face } from "../../characters/Face";
import { describeFitting, describeRank } from "../../characters/words";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import type { ChoiceProps } from "./choices";

/** The opponent starts as the fitting one. A fitting handicap is offered, but not set unasked. */
export function OpponentField({ choices, change }: ChoiceProps) {
  const { data: ladder } = useApi<Ladder>("/api/rank");
  const [name, row] = [useId(), useRef<HTMLDivElement>(null)];
  const next = ladder?.next;
  const isOpen = choices.rank === undefined && choices.level === undefined;
  useEffect(() => {
    if (next && isOpen) change({ rank: next.rank });
  }, [next, isOpen, change]);
  useEffect(() => {
    const [box, chosen] = [row.current, row.current?.querySelector(":checked")?.parentElement];
    if (box && chosen)
      box.scrollLeft = chosen.offsetLeft - (box.clientWidth - chosen.clientWidth) / 2;
  }, [ladder, isOpen, row]);
  const chosen = ladder?.opponents.find(({ rank }) => rank === choices.rank);
  return (
    <fieldset class="field">
      <legend class="field-label">{t("new-character")}</legend>
      <div class="segmented new-characters" ref={row}>
        {ladder?.opponents.map(({ character, rank }) => (
          <label key={character}>
            <input
              type="radio"
              name={name}
              checked={rank === choices.rank}
              onChange={() => change({ rank, level: undefined })}
            />
            <span>
              <Face character={character} />
              {t(`character-${character}`)} <small>{describeRank(rank)}</small>
            </span>
          </label>
        ))}
      </div>
      {chosen && <p class="field-hint">{t(`hello-${chosen.character}`)}</p>}
      {next && next.handicap > 0 && next.handicap !== choices.handicap && (
        <Button size="small" onClick={() => change({ ...next, level: undefined, komi: undefined })}>
          {describeFitting(next)}
        </Button>
      )}
    </fieldset>
  );
}
