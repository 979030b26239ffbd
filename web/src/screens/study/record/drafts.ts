/** Open records, kept in the browser so that unsaved work survives a reload. */
import type { OpenedGame } from "../../../api/generated/OpenedGame";

/** A record that has no changes is kept only while it is among so many of the latest. */
const UNCHANGED_KEPT = 8;

export interface Draft {
  /** The study board's path after `/study/`, such as `file/ID`. */
  key: string;
  /** The name of the file, without its ending. */
  name: string;
  games: OpenedGame[];
  /** The version in the library that this was opened from. */
  version?: number;
  /** It has changes that are not in the library. */
  changed: boolean;
  updated: number;
}

let database: Promise<IDBDatabase> | undefined;
/** Stands in where the browser refuses storage, for as long as the page lasts. */
const unstored = new Map<string, Draft>();

function answer<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("storage failed"));
  });
}

async function table(mode: IDBTransactionMode): Promise<IDBObjectStore> {
  if (!database) {
    const opening = indexedDB.open("dvaoka-drafts", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("drafts", { keyPath: "key" });
    database = answer(opening);
  }
  return (await database).transaction("drafts", mode).objectStore("drafts");
}

/** Says whether the change is stored. */
async function write(change: (drafts: IDBObjectStore) => void): Promise<boolean> {
  try {
    const drafts = await table("readwrite");
    const { transaction } = drafts;
    change(drafts);
    // Committing at once lets the write finish even if the page is closed now.
    transaction.commit();
    return await new Promise((resolve) => {
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
    });
  } catch {
    return false;
  }
}

/** Says whether the draft will survive a reload. */
export async function keepDraft(draft: Draft): Promise<boolean> {
  const stored = await write((drafts) => drafts.put(draft));
  if (stored) unstored.delete(draft.key);
  else unstored.set(draft.key, draft);
  return stored;
}

export async function dropDraft(key: string): Promise<void> {
  unstored.delete(key);
  await write((drafts) => drafts.delete(key));
}

export async function findDraft(key: string): Promise<Draft | undefined> {
  const stored = table("readonly").then((drafts) => answer<unknown>(drafts.get(key)));
  return unstored.get(key) ?? ((await stored.catch(() => undefined)) as Draft | undefined);
}

/** The latest first. */
export async function allDrafts(): Promise<Draft[]> {
  const reading = table("readonly").then((drafts) => answer<unknown[]>(drafts.getAll()));
  const stored = (await reading.catch(() => [])) as Draft[];
  const drafts = [...stored.filter(({ key }) => !unstored.has(key)), ...unstored.values()];
  return drafts.sort((a, b) => b.updated - a.updated);
}

/** Keeps games that came from no stored place, and gives their path. */
export async function startDraft(name: string, games: OpenedGame[]): Promise<string> {
  const unchanged = (await allDrafts()).filter(({ changed }) => !changed);
  await Promise.all(unchanged.slice(UNCHANGED_KEPT - 1).map(({ key }) => dropDraft(key)));
  const key = `file/${crypto.getRandomValues(new Uint32Array(2)).join("")}`;
  await keepDraft({ key, name, games, changed: false, updated: Date.now() });
  return `/study/${key}`;
}
