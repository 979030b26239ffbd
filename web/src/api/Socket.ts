const HEARTBEAT_MS = 20_000;
const PATIENCE_MS = 6_000;
const LONGEST_PAUSE_MS = 5_000;

export interface Listener {
  onOpen: () => void;
  onMessage: (text: string) => void;
  /** The connection was lost, or could not be made. Another attempt follows. */
  onDown: (cause?: unknown) => void;
}

/** A WebSocket that finds out when it has died, as on a phone that slept, and connects again. */
export class Socket {
  private socket: WebSocket | undefined;
  private failures = 0;
  /** Waits for the next attempt, or for a sign of life, or for the time to ask for one. */
  private timer: number | undefined;

  constructor(
    private readonly path: string,
    private readonly listener: Listener,
    private readonly closed: AbortSignal,
  ) {
    const options = { signal: closed };
    addEventListener("online", () => this.probe(), options);
    addEventListener("offline", () => this.lose(), options);
    document.addEventListener("visibilitychange", () => document.hidden || this.probe(), options);
    closed.addEventListener("abort", () => this.drop());
    this.connect();
  }

  send(text: string): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(text);
  }

  private connect(): void {
    const socket = new WebSocket(location.origin.replace(/^http/, "ws") + this.path);
    this.socket = socket;
    socket.onopen = this.listener.onOpen;
    socket.onclose = () => this.lose();
    socket.onmessage = ({ data }) => {
      this.failures = 0;
      this.after(HEARTBEAT_MS, () => this.probe());
      this.listener.onMessage(String(data));
    };
    this.after(PATIENCE_MS * 2, () => this.lose());
  }

  /** The server answers any text that is not a token with the game. */
  private probe(): void {
    if (!this.socket) this.connect();
    this.send("?");
    this.after(PATIENCE_MS, () => this.lose());
  }

  private lose(): void {
    this.drop();
    this.listener.onDown();
    // Chance spreads out the clients that a restarted server gets back.
    const pause =
      Math.min(LONGEST_PAUSE_MS, 300 * 2 ** this.failures++) * (0.5 + Math.random() / 2);
    this.after(pause, () => this.connect());
  }

  private drop(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = undefined;
  }

  private after(milliseconds: number, then: () => void): void {
    clearTimeout(this.timer);
    if (!this.closed.aborted) this.timer = window.setTimeout(then, milliseconds);
  }
}
