/** Counting the position shown, with the dead stones that the network or the user marks. */
import { useCallback, useState } from "preact/hooks";
import type { Point } from "../../board/point";
import { groupAt } from "../../board/position";
import { askCount } from "./record/referee";
import { pause, usePromise } from "./usePromise";
import type { Shown } from "./useShown";

const SETTLE_MS = 150;

export function useCount({ line, position }: Shown, active: boolean) {
  const [marks, setMarks] = useState<{ line: string; dead: Point[] }>();
  const dead = marks?.line === line ? marks.dead : undefined;
  const ask = useCallback(
    async (signal: AbortSignal) => {
      if (!active) return undefined;
      if (!dead) await pause(SETTLE_MS, signal);
      return { line, ...(await askCount(line, dead, signal)) };
    },
    [active, line, dead],
  );
  const { earlier, error } = usePromise(ask);
  const answer = active && earlier?.line === line ? earlier : undefined;

  const toggle = (at: Point) => {
    const group = groupAt(position, at)?.stones;
    const before = dead ?? answer?.count.dead;
    if (!group || !before || !answer?.dead_stones) return;
    const others = before.filter((stone) => !group.includes(stone));
    setMarks({ line, dead: before.includes(at) ? others : [...others, ...group] });
  };
  return { answer, error, toggle };
}
