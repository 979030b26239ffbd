import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { preferences } from "../shell/preferences";
import { announce } from "../ui/announce";
import type { Scene } from "./overlays";
import { type Stone, stepBetween } from "./position";
import { playStone, prepareSound } from "./sound";
import { describeAtari, describeCaptured, describeStep } from "./speech";

/** Clicks and speaks when a move is made on the board. Gives the stones that it captured. */
export function useSteps({ position, lastMove, atari }: Scene, quiet: boolean): Stone[] {
  const shown = useRef(position);
  const [captured, setCaptured] = useState<Stone[]>([]);
  useEffect(() => {
    if (!quiet && preferences.sound.peek()) prepareSound();
  }, [quiet]);
  useLayoutEffect(() => {
    const before = shown.current;
    shown.current = position;
    if (before === position || before.rows.join() === position.rows.join()) return;
    const found = stepBetween(before, position);
    // Taking back the capture of one stone looks like a move, but for the mark.
    const step = lastMove === undefined || found?.placed.at === lastMove ? found : undefined;
    setCaptured(step?.captured ?? []);
    if (!step || quiet) return;
    if (preferences.sound.peek()) playStone(step.captured.length);
    const threatened = atari
      ? position.groups?.filter((group) => group.liberties.length === 1)
      : [];
    const scored = describeCaptured(position) !== describeCaptured(before);
    const remarks = scored ? [describeCaptured(position)] : (threatened ?? []).map(describeAtari);
    announce([describeStep(position, step), ...remarks].join(" "));
  }, [position, lastMove, atari, quiet]);
  return captured;
}
