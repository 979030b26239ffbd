import { useEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../../api/generated/Game";
import type { Position } from "../../api/generated/Position";
import { useApi } from "../../api/useApi";
import { sideOf } from "../../board/position";
import { StoneIcon } from "../../board/StoneIcon";
import type { GameProps } from "../../game/LiveGame";
import { useOverlay } from "../../game/useOverlay";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Failure } from "../../ui/Failure";
import { moverOf } from "./moves";
import { Status } from "./Status";

/** Puts an earlier position on the board. */
export function Past({
  live,
  game,
  moves,
  onShow,
}: GameProps & { moves: number; onShow: (number: number) => void }) {
  const { data, error, reload } = useApi<Position>(`${live.path}/positions/${moves}`);
  // The position before stays up while the next is on its way.
  const shown = useRef<{ position: Position; lastMove: string | null }>(undefined);
  if (data) shown.current = { position: data, lastMove: game.moves[moves - 1] ?? null };
  useOverlay(live, shown.current);
  return (
    <>
      <Status>{t("game-past", { number: moves })}</Status>
      <div class="game-actions">
        <Button
          icon="back"
          label={t("game-past-back")}
          disabled={moves === 1}
          onClick={() => onShow(moves - 1)}
        />
        <Button icon="forward" label={t("game-past-forward")} onClick={() => onShow(moves + 1)} />
        <Button kind="primary" onClick={() => onShow(game.moves.length)}>
          {t("game-past-leave")}
        </Button>
      </div>
      <div class="game-remarks">
        {error !== undefined && <Failure error={error} retry={reload} />}
      </div>
    </>
  );
}

interface MoveListProps {
  game: Game;
  /** The number of the move whose position is on the board, unless it is the latest. */
  shown: number | undefined;
  onShow: (number: number) => void;
}

/** The moves so far. It is one stop for the Tab key, and the arrows step through it. */
export function MoveList({ game, shown, onShow }: MoveListProps) {
  const total = game.moves.length;
  const current = shown ?? total;
  const [open, setOpen] = useState(() => matchMedia("(min-width: 60rem)").matches);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const button = list.current?.querySelector<HTMLElement>("[aria-current]");
    if (!list.current || !button) return;
    if (list.current.contains(document.activeElement)) button.focus({ preventScroll: true });
    const { scrollTop, clientHeight } = list.current;
    const lowest = button.offsetTop + button.offsetHeight - clientHeight;
    list.current.scrollTop = Math.min(button.offsetTop, Math.max(lowest, scrollTop));
  }, [current, open]);
  if (total === 0) return null;

  const onKeyDown = (event: KeyboardEvent) => {
    const [back, on] = [current - 1, current + 1];
    const targets = {
      ArrowLeft: back,
      ArrowUp: back,
      ArrowRight: on,
      ArrowDown: on,
      Home: 1,
      End: total,
    };
    const target = (targets as Partial<Record<string, number>>)[event.key];
    if (target === undefined || event.altKey) return;
    event.preventDefault();
    onShow(target);
  };

  return (
    <details class="game-fold" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("game-moves", { count: total })}</summary>
      <ol class="game-moves" ref={list} onKeyDown={onKeyDown}>
        {game.moves.map((move, i) => (
          <li key={i}>
            <button
              type="button"
              tabIndex={i + 1 === current ? 0 : -1}
              aria-current={i + 1 === current || undefined}
              onClick={() => onShow(i + 1)}
            >
              <span class="game-move-number">{i + 1}</span>
              <StoneIcon color={sideOf(game, moverOf(game, i + 1))} />
              <span class="visually-hidden">{t(sideOf(game, moverOf(game, i + 1)))}</span>
              {move === "pass" ? t("pass") : move}
            </button>
          </li>
        ))}
      </ol>
    </details>
  );
}
