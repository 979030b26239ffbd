/** A game's changes as they happen: from the server's socket, or from the engine on this device. */
import { headOf } from "./acting";
import { pause } from "./client";
import { askDevice } from "./device";
import { type Listener, Socket } from "./Socket";
import { isBeyondDevice, onDevice } from "./transport";

const AGAIN_MS = 1_500;

export interface Live {
  send: (text: string) => void;
}

/** Ends when it is closed, or with `true` if only a server has this game. */
async function watchDevice(path: string, listener: Listener, signal: AbortSignal) {
  for (;;) {
    const failure = await askDevice(headOf("GET", path), { signal }, listener.onMessage).catch(
      (error: unknown) => error,
    );
    if (signal.aborted) return false;
    if (isBeyondDevice(failure)) return true;
    listener.onDown(failure);
    await pause(AGAIN_MS);
  }
}

export function openLive(path: string, listener: Listener, closed: AbortSignal): Live {
  let socket: Socket | undefined;
  let current = new AbortController();
  const connect = async () => {
    current.abort();
    socket = undefined;
    const { signal } = (current = new AbortController());
    if (!onDevice.peek() || (await watchDevice(path, listener, signal))) {
      socket = new Socket(path, listener, signal);
    }
  };
  const unsubscribe = onDevice.subscribe(() => void connect());
  // The device's clocks stand still while the phone sleeps, and the page's do not.
  const wake = () => document.hidden || socket || void connect();
  document.addEventListener("visibilitychange", wake, { signal: closed });
  closed.addEventListener("abort", () => {
    unsubscribe();
    current.abort();
  });
  return { send: (text) => socket?.send(text) };
}
