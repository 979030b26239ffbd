/** Runs a clock's face on between the server's messages. Only the server lets a flag fall. */
import type { Face } from "../../api/generated/Face";
import type { Timing } from "../../api/generated/Timing";

export function faceAfter(face: Face, timing: Timing, elapsedMs: number): Face {
  let { showing, overtime, count } = face;
  showing -= elapsedMs;
  if (count > 0 && (timing.type === "byoyomi" || timing.type === "canadian")) {
    const period = timing.period * 1000;
    if (showing <= 0 && !overtime) [showing, overtime] = [showing + period, true];
    while (timing.type === "byoyomi" && showing <= 0 && count > 1) {
      [showing, count] = [showing + period, count - 1];
    }
  }
  return { showing: Math.max(0, showing), overtime, count };
}

/** As `9:05` or `1:00:00`. It rounds up, so that `0:00` means that the time is gone. */
export function formatTime(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (value: number) => String(value).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
