/** "Can this group live?": the solver's answer for the group that was tapped, and its lines. */
import { useEffect, useState } from "preact/hooks";
import type { GroupLife } from "../../api/generated/GroupLife";
import { useApi } from "../../api/useApi";
import type { BoardProps } from "../../board/Board";
import type { Point } from "../../board/point";
import { colorAt } from "../../board/position";
import { numbers } from "../../tutor/scene";
import type { Shown } from "./useShown";

const PACE = 700;

export function useLife({ line, position }: Shown, active: boolean) {
  const [asked, setAsked] = useState<{ line?: string; at: Point }>();
  /** Which case is being played out, and how many of its moves are on the board. */
  const [playing, setPlaying] = useState<{ of: GroupLife; index: number; played: number }>();
  const at = active && line !== undefined && asked?.line === line ? asked.at : undefined;
  const {
    data: answer,
    error,
    reload,
  } = useApi<GroupLife>(at ? `/api/study/life?at=${at}` : null, { text: line });

  const now = answer && playing?.of === answer ? playing : undefined;
  const shown = answer?.cases[now?.index ?? 0];
  const frames = shown?.frames.slice(0, now?.played ?? 0) ?? [];
  const goesOn = now !== undefined && now.played < (shown?.frames.length ?? 0);
  useEffect(() => {
    if (!goesOn) return undefined;
    const timer = setTimeout(() => setPlaying({ ...now, played: now.played + 1 }), PACE);
    return () => clearTimeout(timer);
  }, [now, goesOn]);

  const end = frames.at(-1)?.position ?? position;
  const tried = (shown?.region ?? []).filter((point) => !colorAt(end, point));
  const board: Partial<BoardProps> = {
    position: end,
    ...(now && { lastMove: null }),
    lines: [],
    marks: [...numbers(frames), ...tried.map((point) => ({ at: point, shape: "circle" as const }))],
    highlights: answer && !now ? [{ points: answer.stones }] : [],
    onPoint: (point) => {
      setPlaying(undefined);
      if (!now && colorAt(position, point)) setAsked({ line, at: point });
    },
  };
  const play = (index: number) => answer && setPlaying({ of: answer, index, played: 1 });
  return { at, answer, error, reload, board, play, assumed: shown?.assumed };
}

export type Life = ReturnType<typeof useLife>;
