import { useEffect, useMemo } from "preact/hooks";
import { api, requestKey } from "../../../api/client";
import type { Game } from "../../../api/generated/Game";
import type { Seat } from "../../../api/generated/Seat";
import { useApi, useLoaded } from "../../../api/useApi";
import { kindOf } from "../../../board/kind";
import { opposite, sideOf } from "../../../board/position";
import { gamePage, gamePath } from "../../../game/paths";
import { claimSeat } from "../../../game/seat";
import { Unavailable } from "../../../game/Unavailable";
import { here, navigate } from "../../../shell/router";
import type { RouteProps } from "../../../shell/screen";
import { site } from "../../../shell/site";
import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import { Notice } from "../../../ui/Notice";
import { Page } from "../../../ui/Page";
import { NameField, ownName } from "../../../game/NameField";
import { Offer } from "./Offer";

/** What a friend sees on opening the link. Once the seat is taken, the link leads to the game. */
export default function Invitation({ params: { id = "" } }: RouteProps) {
  const { data: game, error } = useApi<Game>(gamePath(id));
  const held = useLoaded(["held seat", id], () => claimSeat(id), { once: true });
  const key = useMemo(requestKey, []);
  const begun = game !== undefined && game.phase !== "waiting";
  useEffect(() => {
    if (begun) navigate(gamePage(id), { replace: true });
  }, [begun, id]);
  if (!game || begun || held.data === undefined) return <Unavailable error={error ?? held.error} />;

  const name = game.names[game.color];
  const join = () =>
    api<Seat>(`${gamePath(id)}/join`, {
      body: { invite: here().hash.slice(1), name: ownName(), key },
      repeatable: true,
    });
  const isOwn = held.data !== null || site.value?.own_computer === true;
  const kind = kindOf(game).name;
  return (
    <Page
      title={
        name ? t("friend-invited-by", { name, game: kind }) : t("friend-invited", { game: kind })
      }
      lead={t("friend-you-play", { color: sideOf(game, opposite(game.color)) })}
    >
      {isOwn && (
        <Notice tone="bad">
          <p>{t("friend-own-invitation")}</p>
          {held.data && (
            <Button kind="primary" href={gamePage(id)}>
              {t("friend-own-back")}
            </Button>
          )}
        </Notice>
      )}
      <Offer game={game} action={t("friend-join")} take={join} discouraged={isOwn}>
        <NameField />
      </Offer>
    </Page>
  );
}
