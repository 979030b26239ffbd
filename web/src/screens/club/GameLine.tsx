import type { ComponentChildren } from "preact";
import { Link } from "wouter-preact";

import type { ClubGame } from "../../api/generated/ClubGame";
import { StoneIcon } from "../../board/StoneIcon";
import { Thumbnail } from "../../board/Thumbnail";
import { gamePage } from "../../game/paths";
import { describeResult } from "../../game/words";
import { t } from "../../text/language";
import { describeMember, describeTerms } from "./words";

export function awaitsViewer({ board, own }: ClubGame): boolean {
  return (
    own !== null &&
    (board?.phase === "counting" || (board?.phase === "playing" && board.turn === own))
  );
}

function statusOf(game: ClubGame): string {
  if (game.annulled) return t("club-annulled");
  const result = game.result ?? game.board?.result ?? null;
  if (result !== null) return describeResult({ result });
  if (game.board?.phase === "counting") return t("club-counting");
  if (awaitsViewer(game)) return t("club-your-turn");
  return game.board ? t("club-moves", { count: game.board.move_count }) : "";
}

export function GameLine({ game, children }: { game: ClubGame; children?: ComponentChildren }) {
  const text = (
    <span>
      {(["black", "white"] as const).map((color) => (
        <span key={color}>
          <StoneIcon color={color} /> {describeMember(game.players[color])}
        </span>
      ))}
      <span class="muted small">{describeTerms(game.terms)}</span>
      <strong class="small" data-due={awaitsViewer(game)}>
        {statusOf(game)}
      </strong>
    </span>
  );
  return (
    <li>
      {game.board ? (
        <Link class="club-game" href={gamePage(game.id)}>
          <span aria-hidden="true">
            <Thumbnail position={game.board} />
          </span>
          {text}
        </Link>
      ) : (
        text
      )}
      {children}
    </li>
  );
}
