import type { Game } from "../../api/generated/Game";
import { type Color, sideOf } from "../../board/position";
import { StoneIcon } from "../../board/StoneIcon";
import { Face } from "../../characters/Face";
import { describeRank } from "../../characters/words";
import type { GameProps } from "../../game/LiveGame";
import { isComputer } from "../../game/words";
import { t } from "../../text/language";
import { Speech } from "./friend/Phrases";
import { Clock } from "./Clock";

function nameOf({ live, game }: GameProps, color: Color): string {
  if (isComputer(game, color) && game.character) return t(`character-${game.character}`);
  if (isComputer(game, color)) return t("game-level", { level: game.level ?? 1 });
  return game.names[color] ?? (live.own === color ? t("game-you") : t(sideOf(game, color)));
}

function tally({ score, captures, capture_goal: goal }: Game, color: Color): string {
  if (score) return t("points", { count: score[color] });
  const count = captures[color];
  // One move can take more than the goal asks for.
  return goal === null || count > goal
    ? t("game-captures", { count })
    : t("game-captures-of", { count, goal });
}

function Player({ live, game, color }: GameProps & { color: Color }) {
  const [name, side] = [nameOf({ live, game }, color), sideOf(game, color)];
  const character = isComputer(game, color) && game.character;
  const away = game.opponent === "friend" && live.own !== color && !game.present[color];
  return (
    <li
      class="game-player"
      data-color={color}
      data-turn={game.phase === "playing" && game.turn === color}
    >
      {character && <Face character={character} />}
      <StoneIcon color={side} />
      <div class="game-player-name">
        {name !== t(side) && <span class="visually-hidden">{t(side)}: </span>}
        <bdi>{name}</bdi>
      </div>
      <div class="game-player-facts">
        {character && game.rank && !game.score && game.moves.length < 2
          ? describeRank(game.rank)
          : tally(game, color)}
        {game.opponent === "friend" && live.own !== color && live.connected.value && (
          <span class="game-presence" data-away={away}>
            {t(away ? "game-away" : "game-here")}
          </span>
        )}
      </div>
      {game.clocks && (
        <Clock clocks={game.clocks} color={color} side={side} since={live.received} />
      )}
      <Speech game={game} color={color} name={name} />
    </li>
  );
}

export function Players(props: GameProps) {
  return (
    <ul class="game-players" aria-label={t("game-players")}>
      <Player {...props} color="black" />
      <Player {...props} color="white" />
    </ul>
  );
}
