import { useEffect, useRef } from "preact/hooks";
import type { Game } from "../../api/generated/Game";
import { opposite, sideOf } from "../../board/position";
import type { LiveGame } from "../../game/LiveGame";
import { describeResult } from "../../game/words";
import { t } from "../../text/language";
import { announce } from "../../ui/announce";
import { toast } from "../../ui/toast";
import { moverOf } from "./moves";

/** What has changed, for a screen reader. The board itself speaks of stones. */
function news(before: Game, now: Game): string[] {
  const lines = [];
  const [had, has] = [before.moves.length, now.moves.length];
  if (has < had)
    lines.push(t("game-news-undone"), `${t("game-to-play", { color: sideOf(now, now.turn) })}.`);
  if (has > had && now.moves.at(-1) === "pass") {
    lines.push(t("board-passed", { color: moverOf(now, has) }));
  }
  if (now.result !== null) {
    if (before.result === null) lines.push(describeResult(now, now.moves.at(-1)));
  } else if (now.score) {
    if (!before.score) lines.push(t("game-news-counting"));
    if (!before.score || before.dead.join() !== now.dead.join()) {
      lines.push(t("game-news-score", { dead: now.dead.length, ...now.score }));
    }
  } else if (before.score) lines.push(t("game-news-resumed"));
  return lines;
}

export function useNews(live: LiveGame, game: Game): void {
  const known = useRef(game);
  useEffect(() => {
    const before = known.current;
    known.current = game;
    const lines = news(before, game);
    const { own } = live;
    if (own && game.opponent === "friend") {
      const there = game.present[opposite(own)];
      if (there !== before.present[opposite(own)]) {
        lines.push(t(there ? "game-news-here" : "game-news-away"));
      }
      const settled = before.undo_request === own && game.undo_request === null;
      if (settled && game.moves.length >= before.moves.length && !game.result) {
        toast(t("game-news-move-stays"), "info");
      }
    }
    if (lines.length > 0) announce(lines.join(" "));
  }, [live, game]);
}
