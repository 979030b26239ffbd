import { useEffect, useState } from "preact/hooks";
import type { ClocksView } from "../../api/generated/ClocksView";
import type { Color, Side } from "../../board/position";
import { t } from "../../text/language";
import { announce } from "../../ui/announce";
import { faceAfter, formatTime } from "./clockFace";

const TICK_MS = 200;
const SHORT_MS = 10_000;

/** One player's clock. `since` is when the server's reading arrived. */
export function Clock({
  clocks,
  color,
  side,
  since,
}: {
  clocks: ClocksView;
  color: Color;
  side: Side;
  since: number;
}) {
  const running = clocks.running === color;
  const [, setTick] = useState(0);
  useEffect(() => {
    if (!running) return undefined;
    const timer = setInterval(() => setTick((tick) => tick + 1), TICK_MS);
    return () => clearInterval(timer);
  }, [running]);

  const { control } = clocks;
  const face = faceAfter(clocks[color], control, running ? Math.max(0, Date.now() - since) : 0);
  const { showing, overtime, count } = face;
  const isLast = count === 0 || (overtime && (control.type === "canadian" || count === 1));
  const short = running && isLast && showing <= SHORT_MS;
  useEffect(() => {
    if (short) announce(t("game-clock-short", { color: side }));
  }, [short, side]);

  let extra = "";
  if (count > 0 && (control.type === "byoyomi" || control.type === "canadian")) {
    const period = formatTime(control.period * 1000);
    if (control.type === "byoyomi" && control.main === 0 && control.periods === 1)
      extra = t("game-clock-each");
    else if (control.type === "byoyomi") {
      extra = overtime ? t("game-clock-periods", { count }) : `+ ${count} × ${period}`;
    } else extra = overtime ? t("game-clock-moves", { count }) : `+ ${period} / ${count}`;
  }
  return (
    <div class="game-clock" role="timer" data-running={running} data-short={short}>
      <b>{formatTime(showing)}</b> <span>{extra}</span>
    </div>
  );
}
