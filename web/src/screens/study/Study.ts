/** A record on the study board: its draft on the server, and its place in the library. */
import { computed, signal } from "@preact/signals";
import { gamePath } from "../../game/paths";
import { isContested } from "../../game/words";
import { t } from "../../text/language";
import { api, ApiError, apiFile } from "../../api/client";
import type { DraftSummary } from "../../api/generated/DraftSummary";
import { takeOverDrafts } from "../../records/takeOver";
import { Game } from "./Game";

/** A first save changes the address. The record goes along, with all that can be undone. */
let last: Study | undefined;

async function openDraft(source: string, id: string): Promise<DraftSummary> {
  await takeOverDrafts();
  const wanted = { source: `${source}/${id}` };
  if (source !== "game") return api("/api/drafts/open", { body: wanted, repeatable: true });
  if (isContested(await api(gamePath(id))))
    throw new ApiError(422, "live_game", t("study-live-game"));
  const body = await apiFile(`${gamePath(id)}/sgf`);
  return api(`/api/drafts?${new URLSearchParams(wanted)}`, { body, repeatable: true });
}

export class Study {
  readonly path: string;
  readonly summary;
  private readonly games = signal<ReadonlyMap<number, Game>>(new Map());

  /** The library has all that is on the board. */
  readonly isSaved = computed(() => {
    const { record, version, saved } = this.summary.value;
    const isAhead = (game: Game) => game.view.value.version > saved || game.comments.areUnsent;
    return record !== null && version <= saved && ![...this.games.value.values()].some(isAhead);
  });

  private constructor(summary: DraftSummary) {
    this.path = `/api/drafts/${summary.id}`;
    this.summary = signal(summary);
  }

  /** `source` is `file`, `record` or `game`. */
  static async open(source: string, id: string): Promise<Study> {
    const summary = await openDraft(source, id);
    if (last?.summary.peek().id === summary.id) last.summary.value = summary;
    else last = new Study(summary);
    return last;
  }

  async game(index: number): Promise<Game> {
    const known = this.games.peek().get(index);
    const game = known ?? (await Game.open(`${this.path}/games/${index}`));
    if (known) await known.refresh();
    else this.games.value = new Map(this.games.peek()).set(index, game);
    return game;
  }

  /** Learns whether another tab has edited or saved it. */
  async refresh(): Promise<void> {
    this.summary.value = await api<DraftSummary>(this.path);
  }

  /** One game, or else all of them, with all that has been typed. */
  async file(index?: number): Promise<File> {
    await this.finishEdits();
    return apiFile(`${this.path}/sgf${index === undefined ? "" : `?game=${index}`}`);
  }

  /** Saves over the library's record, or as a new one. */
  async save(copy: boolean): Promise<void> {
    await this.finishEdits();
    const path = `${this.path}/save?copy=${copy}`;
    this.summary.value = await api<DraftSummary>(path, { method: "POST" });
  }

  private async finishEdits(): Promise<void> {
    for (const game of this.games.peek().values()) await game.comments.send();
  }
}
