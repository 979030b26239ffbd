import { Link } from "wouter-preact";
import type { TournamentGame } from "../../api/generated/TournamentGame";
import type { TournamentRound } from "../../api/generated/TournamentRound";
import { describeRank } from "../../characters/words";
import { gamePage } from "../../game/paths";
import { t } from "../../text/language";
import { Icon } from "../../ui/Icon";
import type { Desk } from "./Loaded";
import { describePlayer, describeResult, RESULT_CODES } from "./words";

interface BoardsProps {
  round: TournamentRound;
  players: Desk["players"];
  /** The indices of the first board to show and of the one after the last. */
  range?: [number, number];
  /** Lets results be typed in. */
  onResult?: (game: TournamentGame, result: string | null) => void;
}

function Seat(
  props: Omit<BoardsProps, "round"> & { game: TournamentGame; color: "black" | "white" },
) {
  const { game, color, players, onResult } = props;
  const [player, win] = [players.get(game[color]), color === "black" ? "B+" : "W+"];
  const won = game.result?.startsWith(win) ?? false;
  const content = (
    <>
      <span class="tournaments-stone" data-color={color} role="img" aria-label={t(color)} />
      <span>
        {player?.name} <small>{describeRank(player?.rank ?? "")}</small>
      </span>
      {won && <Icon name="check" />}
    </>
  );
  const shared = { class: "tournaments-seat", "data-won": won, children: content };
  if (!onResult) return <div {...shared} />;
  return (
    <button {...shared} type="button" aria-pressed={won} onClick={() => onResult(game, win)} />
  );
}

/** A round's pairings. */
export function Boards({ round, players, range = [0, Infinity], onResult }: BoardsProps) {
  return (
    <>
      <ul class="tournaments-boards">
        {round.games.slice(...range).map((game, index) => {
          const board = range[0] + index + 1;
          const isOwn = [game.black, game.white].some((id) => players.get(id)?.own);
          return (
            <li key={game.id} data-own={isOwn}>
              <b class="tournaments-number">{board}</b>
              <Seat game={game} color="black" players={players} onResult={onResult} />
              <Seat game={game} color="white" players={players} onResult={onResult} />
              <div class="tournaments-terms">
                <small>{t("tournaments-odds", { handicap: game.handicap, komi: game.komi })}</small>
                {game.game !== null && (
                  <Link class="no-print" href={gamePage(game.game)}>
                    {t(isOwn && game.result === null ? "tournaments-play" : "tournaments-watch")}
                  </Link>
                )}
                {onResult && (
                  <select
                    class="no-print"
                    aria-label={t("tournaments-board-result", { board })}
                    value={game.result ?? ""}
                    onChange={(event) => onResult(game, event.currentTarget.value || null)}
                  >
                    {["", ...RESULT_CODES].map((code) => (
                      <option key={code} value={code}>
                        {describeResult(code)}
                      </option>
                    ))}
                  </select>
                )}
                <span class="tournaments-verdict">
                  {game.result !== null && describeResult(game.result)}
                </span>
              </div>
            </li>
          );
        })}
      </ul>
      {round.bye !== null && (
        <p>{t("tournaments-bye", { name: describePlayer(players.get(round.bye)) })}</p>
      )}
    </>
  );
}
