import { useEffect } from "preact/hooks";
import { api } from "../../../api/client";
import type { Game } from "../../../api/generated/Game";
import type { Seat } from "../../../api/generated/Seat";
import { useApi } from "../../../api/useApi";
import { opposite } from "../../../board/position";
import { gamePage, gamePath } from "../../../game/paths";
import { Unavailable } from "../../../game/Unavailable";
import { navigate } from "../../../shell/router";
import type { RouteProps } from "../../../shell/screen";
import { t } from "../../../text/language";
import { Page } from "../../../ui/Page";
import { NameField, ownName } from "../../../game/NameField";
import { Offer } from "./Offer";

/** What a friend sees on opening the link. Once the seat is taken, the link leads to the game. */
export default function Invitation({ params: { id = "" } }: RouteProps) {
  const { data: game, error } = useApi<Game>(gamePath(id));
  const begun = game !== undefined && game.phase !== "waiting";
  useEffect(() => {
    if (begun) navigate(gamePage(id), { replace: true });
  }, [begun, id]);
  if (!game || begun) return <Unavailable error={error} />;

  const name = game.names[game.color];
  const join = () =>
    api<Seat>(`${gamePath(id)}/join`, {
      body: { invite: location.hash.slice(1), name: ownName() },
    });
  return (
    <Page
      title={name ? t("friend-invited-by", { name }) : t("friend-invited")}
      lead={t("friend-you-play", { color: opposite(game.color) })}
    >
      <Offer game={game} action={t("friend-join")} take={join}>
        <NameField />
      </Offer>
    </Page>
  );
}
