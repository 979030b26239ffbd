import "./club.css";

import { useEffect } from "preact/hooks";

import type { ClubGame } from "../../api/generated/ClubGame";
import { useApi } from "../../api/useApi";
import { opposite } from "../../board/position";
import { describeRange, describeRank } from "../../characters/words";
import type { SlotProps } from "../../shell/screen";
import { site } from "../../shell/site";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Block } from "./Block";
import { ask } from "./home";

/** Under the result of a game in the club: what it did to the player's rank. */
export default function AfterGame({ game }: SlotProps["game-result"]) {
  const mayBe = site.value?.shared && game.opponent === "friend";
  const { data } = useApi<ClubGame | null>(mayBe ? `/api/club/games/${game.id}` : null);
  const own = data?.own;
  useEffect(() => {
    if (own) ask("", {}).catch(() => undefined);
  }, [own]);
  if (!data || !own) return null;
  const [rank, opponent] = [data.players[own]?.rank, data.players[opposite(own)]];
  return (
    <div class="club-after stack">
      <p>
        {data.counted && rank
          ? t("club-rank-now", { rank: describeRank(rank.likely), range: describeRange(rank) })
          : t("club-not-counted")}{" "}
        <span class="muted">{t("club-rematch-hint")}</span>
      </p>
      <div class="row">
        <Button icon="people" href="/club">
          {t("club-back")}
        </Button>
        {opponent && <Block handle={opponent.handle} name={opponent.name} />}
      </div>
    </div>
  );
}
