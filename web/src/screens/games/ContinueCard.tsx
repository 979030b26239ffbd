import type { GameList } from "../../api/generated/GameList";
import { useApi } from "../../api/useApi";
import { gameListPath, gamePage } from "../../game/paths";
import { describeOpponent } from "../../game/words";
import { Thumbnail } from "../../board/Thumbnail";
import { t } from "../../text/language";
import { Card } from "../../ui/Card";
import { OwnColor, standing } from "./summary";

/** Leads back to the latest unfinished game. */
export default function ContinueCard() {
  const game = useApi<GameList>(gameListPath()).data?.games.find(
    ({ phase }) => phase !== "finished",
  );
  if (!game) return null;
  return (
    <Card
      href={gamePage(game.id)}
      title={t("games-continue")}
      picture={<Thumbnail position={game} />}
    >
      <p>{describeOpponent(game)}</p>
      <OwnColor game={game} />
      <p>{standing(game)}</p>
    </Card>
  );
}
