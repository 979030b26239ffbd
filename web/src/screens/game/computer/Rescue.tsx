import { useEffect, useState } from "preact/hooks";
import { api } from "../../../api/client";
import type { SideBoard } from "../../../api/generated/SideBoard";
import { Board } from "../../../board/Board";
import type { Point } from "../../../board/point";
import { colorAt, type Illegal, opposite } from "../../../board/position";
import { playStone } from "../../../board/sound";
import { explainIllegal } from "../../../board/speech";
import type { GameProps } from "../../../game/LiveGame";
import { preferences } from "../../../shell/preferences";
import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Failure } from "../../../ui/Failure";
import { Prompt } from "../../../ui/Prompt";

/** The side board, where the player tries to save a group and the computer goes after it. */
export function Rescue({
  live,
  game,
  at,
  onClose,
}: GameProps & { at: Point; onClose: () => void }) {
  const color = colorAt(game, at) ?? "black";
  /** The line that was sent last, and the answer to the latest line that has one. */
  const [line, setLine] = useState<string[]>([]);
  const [answer, setAnswer] = useState<{ line: string[]; side: SideBoard }>();
  const [error, setError] = useState<unknown>();
  const [refused, setRefused] = useState<Illegal>();
  useEffect(() => {
    const abort = new AbortController();
    setError(undefined);
    setRefused(undefined);
    api<SideBoard>(`${live.path}/why`, {
      body: { at, moves: line },
      signal: abort.signal,
      repeatable: true,
    }).then(
      (side) => {
        setAnswer({ line, side });
        if (line.length > 0 && preferences.sound.peek()) playStone(side.captured.length);
      },
      (failure: unknown) => abort.signal.aborted || setError(failure),
    );
    return () => abort.abort();
  }, [live, at, line]);

  const side = answer?.side;
  const moves = side?.moves ?? [];
  const last = moves.at(-1);
  const waiting = answer?.line !== line;
  const toMove = !waiting && side?.state === "trying";
  const sent = waiting ? line.at(-1) : undefined;

  const remark = () => {
    if (refused) return explainIllegal(refused);
    if (!side || last === undefined) return t("computer-rescue-start", { color });
    if (side.state !== "trying") return t(`computer-rescue-${side.state}`);
    return `${t("board-played", { color: opposite(color), at: last })} ${t("computer-rescue-next")}`;
  };
  const actions = (
    <>
      <Button icon="pass" disabled={!toMove} onClick={() => setLine([...moves, "pass"])}>
        {t("game-pass")}
      </Button>
      <Button icon="undo" disabled={line.length === 0} onClick={() => setLine([])}>
        {t("computer-rescue-again")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("computer-rescue-title")} onClose={onClose} actions={actions}>
      <Board
        label={t("computer-rescue-title")}
        position={side?.position ?? game}
        lastMove={last}
        highlights={[{ points: side?.target ?? [] }]}
        ghosts={sent === undefined ? [] : [{ at: sent, color }]}
        onPlay={toMove ? (point) => setLine([...moves, point]) : undefined}
        onIllegal={setRefused}
        quiet
      />
      {error === undefined ? (
        <Prompt text={remark()} />
      ) : (
        <Failure error={error} retry={() => setLine([...line])} />
      )}
    </Dialog>
  );
}
