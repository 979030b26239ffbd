/** A record on the study board: its games, its draft in the browser, and its place in the library. */
import { signal } from "@preact/signals";
import { api, ApiError, apiFile } from "../../../api/client";
import type { OpenedGame } from "../../../api/generated/OpenedGame";
import type { RecordReceipt } from "../../../api/generated/RecordReceipt";
import type { SavedRecord } from "../../../api/generated/SavedRecord";
import { t } from "../../../text/language";
import { type Draft, dropDraft, findDraft, keepDraft } from "./drafts";
import { Game } from "./Game";
import { lineFrom, moverOf } from "./node";
import { asFile, askTree, openFile } from "./referee";

/** A first save changes the address. The record goes along, with all that can be undone. */
let carried: Study | undefined;

export class Study {
  readonly changed;
  /** The browser refuses to keep the draft, so a reload would lose the changes. */
  readonly fragile = signal(false);
  private readonly opened = new Map<number, Game>();
  private readonly stale = new Set<number>();
  private edits = 0;
  private keeping = false;

  private constructor(private readonly draft: Draft) {
    this.changed = signal(draft.changed);
  }

  /** Unsaved changes come before what the server has. */
  static async open(source: string, id: string): Promise<Study> {
    const key = `${source}/${id}`;
    const known = carried;
    carried = undefined;
    if (known?.key === key) return known;
    const draft = await findDraft(key);
    if (draft) return new Study(draft);
    const fresh = { key, changed: false, updated: Date.now() };
    if (source === "record") {
      const { name, version, sgf } = await api<SavedRecord>(
        `/api/records/${encodeURIComponent(id)}`,
      );
      return new Study({ ...fresh, name, version, ...(await openFile(asFile(sgf))) });
    }
    if (source !== "game") throw new ApiError(404, "not_found", t("study-draft-gone"));
    const file = await apiFile(`/api/games/${encodeURIComponent(id)}/sgf`);
    return new Study({ ...fresh, name: "", ...(await openFile(file)) });
  }

  get key(): string {
    return this.draft.key;
  }

  get name(): string {
    return this.draft.name;
  }

  get isInLibrary(): boolean {
    return this.draft.version !== undefined;
  }

  /** Every game, with its latest edits. */
  games(): readonly OpenedGame[] {
    for (const index of this.stale) {
      const game = this.opened.get(index);
      if (game) this.draft.games[index] = describe(game);
    }
    this.stale.clear();
    return this.draft.games;
  }

  async game(index: number): Promise<Game> {
    const known = this.opened.get(index);
    if (known) return known;
    const entry = this.draft.games[index];
    if (!entry) throw new ApiError(404, "not_found", t("study-no-such-game"));
    const game = new Game(await askTree(entry.sgf));
    this.opened.set(index, game);
    game.revision.subscribe((revision) => {
      if (revision === 0) return;
      this.stale.add(index);
      this.edits++;
      this.changed.value = true;
      void this.keep();
    });
    return game;
  }

  file(): Blob {
    return asFile(
      this.games()
        .map(({ sgf }) => sgf)
        .join("\n"),
    );
  }

  /** Saves over the library's record, or as a new one. */
  async save(asCopy: boolean): Promise<void> {
    const { key, name, version } = this.draft;
    const replaces = version !== undefined && !asCopy;
    const query = new URLSearchParams(replaces ? { name, version: String(version) } : { name });
    const path = replaces ? `/api/records/${key.replace("record/", "")}` : "/api/records";
    const edits = this.edits;
    const options = { method: replaces ? "PUT" : "POST", body: this.file() } as const;
    const receipt = await api<RecordReceipt>(`${path}?${query}`, options);
    Object.assign(this.draft, { key: `record/${receipt.id}`, version: receipt.version });
    this.changed.value = edits !== this.edits;
    this.fragile.value = false;
    await dropDraft(key);
    if (this.changed.peek()) await this.keep();
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- it is handed to the next screen
    if (key !== this.key) carried = this;
  }

  /** Writes at once, and again if there were more edits meanwhile. */
  private async keep(): Promise<void> {
    if (this.keeping) return;
    this.keeping = true;
    for (let kept = -1; kept !== this.edits && this.changed.peek();) {
      kept = this.edits;
      this.games();
      this.fragile.value = !(await keepDraft({
        ...this.draft,
        changed: true,
        updated: Date.now(),
      }));
    }
    this.keeping = false;
  }

  /** Whether closing the page now would lose an edit. */
  get isAtRisk(): boolean {
    return this.changed.peek() && (this.fragile.peek() || this.stale.size > 0);
  }
}

function describe(game: Game): OpenedGame {
  const detail = (name: string) => game.detail(name) || null;
  const about = {
    title: detail("GN") ?? detail("EV"),
    black: detail("PB"),
    white: detail("PW"),
    date: detail("DT"),
    result: detail("RE"),
    moves: lineFrom(game.root).filter(moverOf).length,
  };
  return { sgf: game.sgf(), about, remarks: [] };
}
