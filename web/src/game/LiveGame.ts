import { batch, effect, signal } from "@preact/signals";
import { api, ApiError, keepCopyOf, refusalIn, type RequestOptions } from "../api/client";
import type { Action } from "../api/generated/Action";
import type { Game } from "../api/generated/Game";
import { type Live, openLive } from "../api/live";
import { onDevice } from "../api/transport";
import type { BoardProps } from "../board/Board";
import type { Color } from "../board/position";
import { toastError } from "../ui/toast";
import { gamePath } from "./paths";
import { claimSeat, type HeldSeat, keptSeat } from "./seat";

/** An answer that is no longer needed gets this long to arrive, since an abort costs a connection. */
const LINGER_MS = 2000;

/** All that a player's decision rests on. A phrase or a presence is no part of it. */
function situation(game: Game): string {
  const { moves, phase, dead, undo_request, rematch_offers, rematch_declined } = game;
  return JSON.stringify([moves, phase, dead, undo_request, rematch_offers, rematch_declined]);
}

/** Whether an action has been carried out by `now`, or has lost its meaning. */
function isSettled(action: Action, own: Color | undefined, decided: Game, now: Game): boolean {
  if (action.type === "resign") return now.result !== null;
  if (action.type === "say") {
    return now.said !== null && now.said.by === own && now.said.version > decided.version;
  }
  if (action.type === "undo" && now.opponent === "computer") {
    // The computer's reply, which adds a move with its version, is taken back along with the rest.
    return now.version - decided.version !== now.moves.length - decided.moves.length;
  }
  return situation(now) !== situation(decided);
}

/** One game, kept up to date, and this browser's seat at it. */
export class LiveGame {
  readonly game = signal<Game | undefined>(undefined);
  /** `null` for someone who watches, and absent until that is known. */
  readonly seat = signal<HeldSeat | null | undefined>(undefined);
  /** The seat was here, and has gone to another device. */
  readonly unseated = signal(false);
  /** Why the game cannot be shown. */
  readonly failure = signal<unknown>(undefined);
  readonly connected = signal(true);
  /** Why it is not connected, if there is more to say than that. */
  trouble: unknown;
  /** The actions that the server has not acknowledged yet, oldest first. */
  readonly pending = signal<readonly Action[]>([]);
  /** What the parts of the panel lay over the board: see `useOverlay`. */
  readonly overlays = signal<ReadonlyMap<object, Partial<BoardProps>>>(new Map());
  /** When the game arrived, by `Date.now`. Its clocks have run since. */
  received = 0;
  readonly path: string;

  private readonly closing = new AbortController();
  private readonly closed = signal(false);
  private socket: Live | undefined;
  /** Whether the game that is shown came from the device. */
  private isLocal = onDevice.peek();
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
          // The socket's one refusal is of the token. If asking fails, the next greeting repeats it.
          if (refusalIn(text, 403)) return void this.reclaim().catch(() => undefined);
          this.take(JSON.parse(text) as Game);
          if (this.seat.peek() === undefined) void this.refresh();
        }),
      onDown: (cause?: unknown) => {
        this.trouble = cause;
        this.connected.value = false;
        // Plain requests tell a deleted game from a lost connection, and get through any proxy.
        void this.refresh({ repeatable: false, signal: this.closing.signal });
      },
    };
    void this.refresh().then(() => {
      if (this.closing.signal.aborted) return;
      this.socket = openLive(`${this.path}/live`, listener, this.closing.signal);
    });
  }

  close(): void {
    this.closing.abort();
    this.closed.value = true;
  }

  /** Whether this browser moves for a color. */
  plays(color: Color): boolean {
    const seat = this.seat.value?.seat;
    return seat === color || seat === "both";
  }

  /** Whether this browser has a seat and, in a game by message, is not waiting for the friend. */
  get mayAct(): boolean {
    const holder = this.game.value?.message?.holder;
    return holder ? this.plays(holder) : Boolean(this.seat.value);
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

  /** Ends when the action is answered, or sooner if the socket shows that it is settled. */
  private async send(action: Action): Promise<void> {
    const decided = this.game.peek();
    if (!decided) return;
    const settled = (now: Game | undefined) => !now || isSettled(action, this.own, decided, now);
    const giveUp = new AbortController();
    let unwatch: (() => void) | undefined;
    const seen = new Promise<void>((resolve) => {
      unwatch = effect(() => {
        if (this.closed.value || settled(this.game.value)) resolve();
      });
    });
    try {
      await Promise.race([seen, this.deliver(action, settled, giveUp.signal)]);
    } finally {
      unwatch?.();
      setTimeout(() => giveUp.abort(), LINGER_MS);
    }
  }

  /** An action names the version that it is for, so however often it is sent, it counts once. */
  private async deliver(
    action: Action,
    settled: (now: Game) => boolean,
    signal: AbortSignal,
  ): Promise<void> {
    for (let game = this.game.peek(); game && !settled(game); game = this.game.peek()) {
      const body = { ...action, version: game.version };
      const options = { body, token: this.seat.peek()?.token, signal, urgent: true };
      try {
        this.takeIfNewer(await api<Game>(`${this.path}/actions`, options));
        return;
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        if (error.status === 404) return this.refresh();
        if (error.code === "no_seat") {
          await this.reclaim();
          if (!this.seat.peek()) return;
          continue;
        }
        if (error.code !== "stale") throw error;
        this.takeIfNewer(await api(this.path, { signal, urgent: true }));
        if (this.game.peek()?.version === game.version) throw error;
      }
    }
  }

  private async refresh(options?: RequestOptions): Promise<void> {
    try {
      const [game, seat] = await Promise.all([
        api<Game>(this.path, options),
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

  /** A token that has stopped working may be given anew, unless the seat has moved. */
  private async reclaim(): Promise<void> {
    const seat = await claimSeat(this.id);
    this.unseated.value = seat === null;
    this.sit(seat);
  }

  private sit(seat: HeldSeat | null): void {
    this.seat.value = seat;
    this.greet();
  }

  private greet(): void {
    const token = this.seat.peek()?.token;
    if (token) this.socket?.send(JSON.stringify({ token, check: true }));
  }

  /** Presence changes with no new version, and the socket has the last word on it. */
  private takeIfNewer(game: Game): void {
    if (game.version !== this.game.peek()?.version) this.take(game);
  }

  private take(game: Game): void {
    // The device's copy may be a move behind the server's, and play goes on from what it has.
    const isSameSource = this.isLocal === onDevice.peek();
    const shown = this.game.peek()?.version;
    if (isSameSource && game.version < (shown ?? 0)) return;
    this.isLocal = onDevice.peek();
    const needsServer = game.opponent === "friend" && game.result === null;
    if (game.version !== shown && !needsServer) keepCopyOf(this.id);
    this.received = Date.now();
    // A move comes both as an answer and by the socket, and is drawn once.
    if (JSON.stringify(game) !== JSON.stringify(this.game.peek())) this.game.value = game;
  }
}

/** What each part of the game's screen is given. */
export interface GameProps {
  live: LiveGame;
  game: Game;
}
