import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

import type { ClubGame } from "../../api/generated/ClubGame";
import type { MemberPage } from "../../api/generated/MemberPage";
import { useApi } from "../../api/useApi";
import { RankGraph } from "../../characters/RankGraph";
import { describeRange, describeRank } from "../../characters/words";
import { t } from "../../text/language";
import { Section } from "../../ui/Page";
import { GameLine } from "./GameLine";
import { Turner } from "./Paged";
import { memberPage } from "./words";

export function useMemberPage(handle: string, token?: string) {
  const [offset, setOffset] = useState(0);
  return {
    offset,
    setOffset,
    ...useApi<MemberPage>(`/api${memberPage(handle)}?offset=${offset}`, { token }),
  };
}

interface RecordProps {
  page: MemberPage;
  offset: number;
  onTurn: (offset: number) => void;
  action?: (game: ClubGame) => ComponentChildren;
}

/** A member's rank over time, and their games. */
export function Record({ page: { member, history, games }, offset, onTurn, action }: RecordProps) {
  return (
    <>
      <Section title={describeRank(member.rank.likely)}>
        <p class="muted">
          {t("club-rank-range", { range: describeRange(member.rank), count: member.rated_games })}
        </p>
        <RankGraph history={history} />
      </Section>
      {games.items.length > 0 && (
        <Section title={t("club-games")}>
          <ul class="club-list">
            {games.items.map((game, i) => (
              <GameLine key={i} game={game}>
                {action?.(game)}
              </GameLine>
            ))}
          </ul>
          <Turner offset={offset} next={games.next} onTurn={onTurn} />
        </Section>
      )}
    </>
  );
}
