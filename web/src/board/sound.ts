/** The click of a stone on wood, synthesized so that there is no recording to load. */

/** The frequency, loudness and seconds of each mode in which the stone and the board ring. */
const MODES = [
  [210, 0.3, 0.03],
  [560, 0.35, 0.018],
  [1180, 0.45, 0.011],
  [2350, 0.4, 0.006],
  [3900, 0.25, 0.003],
] as const;

let context: AudioContext | undefined;

function knock(audio: AudioContext, delay: number, pitch: number, volume: number): void {
  const start = audio.currentTime + delay;
  for (const [frequency, loudness, seconds] of MODES) {
    const tone = new OscillatorNode(audio, { frequency: frequency * pitch });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(loudness * volume, start);
    envelope.gain.setTargetAtTime(0, start, seconds);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds * 8);
  }
}

/** Opening the sound device blocks the page for some 50 ms, so a board does it before any move. */
export function prepareSound(): void {
  if ("AudioContext" in window) context ??= new AudioContext();
}

/** A stone is put down, and then the captured ones drop into the lid of the bowl. */
export function playStone(captured: number): void {
  prepareSound();
  if (!context) return;
  // A browser keeps sound suspended until the user has touched the page.
  if (context.state === "suspended") void context.resume();
  knock(context, 0, 0.94 + Math.random() * 0.12, 0.22);
  for (let i = 0; i < Math.min(captured, 4); i++) {
    knock(context, 0.16 + i * 0.055, 1.9 + Math.random() * 0.5, 0.07);
  }
}
