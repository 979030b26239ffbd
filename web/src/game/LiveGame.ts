import { batch, signal } from "@preact/signals";
import { api, ApiError } from "../api/client";
import type { Action } from "../api/generated/Action";
import type { Game } from "../api/generated/Game";
import type { BoardProps } from "../board/Board";
import type { Color } from "../board/position";
import { toastError } from "../ui/toast";
import { gamePath } from "./paths";
import { claimSeat, type HeldSeat, keptSeat } from "./seat";
import { Socket } from "../api/Socket";

const RETRY_MS = 1500;

/** All that a player's decision rests on. A phrase or a presence is no part of it. */
function situation(game: Game): string {
  const { moves, phase, dead, undo_request, rematch_offers } = game;
  return JSON.stringify([moves, phase, dead, undo_request, rematch_offers]);
}

function isPassing(error: unknown): boolean {
  return error instanceof ApiError && [0, 502, 503, 504].includes(error.status);
}

/** One game, kept up to date, and this browser's seat at it. */
export class LiveGame {
  readonly game = signal<Game | undefined>(undefined);
  /** `null` for someone who watches, and absent until that is known. */
  readonly seat = signal<HeldSeat | null | undefined>(undefined);
  /** Why the game cannot be shown. */
  readonly failure = signal<unknown>(undefined);
  readonly connected = signal(true);
  /** The actions that the server has not acknowledged yet, oldest first. */
  readonly pending = signal<readonly Action[]>([]);
  /** What the parts of the panel lay over the board: see `useOverlay`. */
  readonly overlays = signal<ReadonlyMap<object, Partial<BoardProps>>>(new Map());
  /** When the game arrived, by `Date.now`. Its clocks have run since. */
  received = 0;
  readonly path: string;

  private readonly closing = new AbortController();
  private socket: Socket | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(readonly id: string) {
    this.path = gamePath(id);
    this.seat.value = keptSeat(id);
  }

  open(): void {
    const listener = {
      onOpen: () => this.greet(),
      onMessage: (text: string) =>
        batch(() => {
          this.connected.value = true;
          this.failure.value = undefined;
          this.take(JSON.parse(text) as Game);
          if (this.seat.peek() === undefined) void this.refresh();
        }),
      onDown: () => {
        this.connected.value = false;
        // Plain requests tell a deleted game from a lost connection, and get through any proxy.
        void this.refresh();
      },
    };
    void this.refresh().then(() => {
      if (this.closing.signal.aborted) return;
      this.socket = new Socket(`${this.path}/live`, listener, this.closing.signal);
    });
  }

  close(): void {
    this.closing.abort();
  }

  /** Whether this browser moves for a color. */
  plays(color: Color): boolean {
    const seat = this.seat.value?.seat;
    return seat === color || seat === "both";
  }

  /** The one color that this browser plays, if it is just one. */
  get own(): Color | undefined {
    const seat = this.seat.value?.seat;
    return seat === "both" ? undefined : seat;
  }

  /** Sends an action after the earlier ones, and shows a refusal as a toast. A repeat is dropped. */
  async act(action: Action): Promise<void> {
    const waiting = this.pending.peek();
    if (waiting.some(({ type, at }) => type === action.type && at === action.at)) return;
    this.pending.value = [...waiting, action];
    const sent = this.queue.then(() => this.send(action)).catch(toastError);
    this.queue = sent;
    await sent;
    this.pending.value = this.pending.peek().filter((other) => other !== action);
  }

  /**
   * An action names the version that it was decided on, so it can be sent again until it gets
   * through and still counts once. It is given up when the situation has changed.
   */
  private async send(action: Action): Promise<void> {
    const decided = this.game.peek();
    if (!decided) return;
    // These mean the same whatever has just happened. They are sent once.
    const timeless =
      ["resign", "say"].includes(action.type) ||
      (action.type === "undo" && decided.opponent === "computer");
    let game: Game | undefined = decided;
    while (game && situation(game) === situation(decided)) {
      const token = this.seat.peek()?.token;
      const body = timeless ? action : { ...action, version: game.version };
      try {
        this.takeIfNewer(await api<Game>(`${this.path}/actions`, { body, token }));
        return;
      } catch (error) {
        const code = error instanceof ApiError ? error.code : "";
        if (error instanceof ApiError && error.status === 404) return this.refresh();
        if (code === "no_seat") this.sit(await claimSeat(this.id));
        const mayRetry =
          code === "no_seat" ? this.seat.peek() : code === "stale" || isPassing(error);
        if (!mayRetry || timeless || this.closing.signal.aborted) throw error;
        if (isPassing(error)) await new Promise((resume) => setTimeout(resume, RETRY_MS));
      }
      await this.refresh();
      game = this.game.peek();
    }
  }

  private async refresh(): Promise<void> {
    try {
      const [game, seat] = await Promise.all([
        api<Game>(this.path),
        this.seat.peek() === undefined ? claimSeat(this.id) : undefined,
      ]);
      batch(() => {
        if (seat !== undefined) this.sit(seat);
        this.takeIfNewer(game);
        this.failure.value = undefined;
      });
    } catch (error) {
      const gone = error instanceof ApiError && error.status === 404;
      if (gone) this.close();
      if (gone || !this.game.peek()) this.failure.value = error;
    }
  }

  private sit(seat: HeldSeat | null): void {
    this.seat.value = seat;
    this.greet();
  }

  private greet(): void {
    const token = this.seat.peek()?.token;
    if (token) this.socket?.send(JSON.stringify({ token }));
  }

  /** Presence changes with no new version, and the socket has the last word on it. */
  private takeIfNewer(game: Game): void {
    if (game.version !== this.game.peek()?.version) this.take(game);
  }

  private take(game: Game): void {
    if (game.version < (this.game.peek()?.version ?? 0)) return;
    this.received = Date.now();
    this.game.value = game;
  }
}

/** What each part of the game's screen is given. */
export interface GameProps {
  live: LiveGame;
  game: Game;
}
