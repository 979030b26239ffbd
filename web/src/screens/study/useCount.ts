/** Counting the position shown, with the dead stones that the network or the user marks. */
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { StudyCount } from "../../api/generated/StudyCount";
import { useLoaded } from "../../api/useApi";
import type { Point } from "../../board/point";
import { groupAt } from "../../board/position";
import type { Shown } from "./useShown";

export function useCount({ line, position }: Shown, active: boolean) {
  const [marks, setMarks] = useState<{ line?: string; dead: Point[] }>();
  /** For a record that names no rules. */
  const [byTerritory, setByTerritory] = useState(false);
  const dead = marks && marks.line === line ? marks.dead : undefined;
  const key = active && line ? ["study count", line, dead, byTerritory] : null;
  const { latest, error, reload } = useLoaded(key, async (signal) => {
    const query = new URLSearchParams();
    if (dead) query.set("dead", dead.join());
    if (byTerritory) query.set("assume", "japanese");
    const options = { body: new Blob([line ?? ""]), signal, repeatable: true };
    return { line, ...(await api<StudyCount>(`/api/study/count?${query}`, options)) };
  });
  const answer = active && latest?.line === line ? latest : undefined;

  const toggle = (at: Point) => {
    const group = groupAt(position, at)?.stones;
    const before = dead ?? answer?.count.dead;
    if (!group || !before || !answer?.dead_stones) return;
    const others = before.filter((stone) => !group.includes(stone));
    setMarks({ line, dead: before.includes(at) ? others : [...others, ...group] });
  };
  return { answer, error, reload, toggle, setByTerritory };
}

export type Counting = ReturnType<typeof useCount>;
