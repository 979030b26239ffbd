/** Counting the position shown, with the dead stones that the network or the user marks. */
import { useState } from "preact/hooks";
import { pause } from "../../api/client";
import { useLoaded } from "../../api/useApi";
import type { Point } from "../../board/point";
import { groupAt } from "../../board/position";
import { askCount } from "./record/referee";
import type { Shown } from "./useShown";

const SETTLE_MS = 150;

export function useCount({ line, position }: Shown, active: boolean) {
  const [marks, setMarks] = useState<{ line: string; dead: Point[] }>();
  const dead = marks?.line === line ? marks.dead : undefined;
  const { latest, error } = useLoaded(
    active ? ["study count", line, dead] : null,
    async (signal) => {
      if (!dead) await pause(SETTLE_MS, signal);
      return { line, ...(await askCount(line, dead, signal)) };
    },
  );
  const answer = active && latest?.line === line ? latest : undefined;

  const toggle = (at: Point) => {
    const group = groupAt(position, at)?.stones;
    const before = dead ?? answer?.count.dead;
    if (!group || !before || !answer?.dead_stones) return;
    const others = before.filter((stone) => !group.includes(stone));
    setMarks({ line, dead: before.includes(at) ? others : [...others, ...group] });
  };
  return { answer, error, toggle };
}
