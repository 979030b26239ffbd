/**
 * The device's store: texts by key, in IndexedDB. `crates/browser/src/kept` says what they mean.
 *
 * The page works it for its worker. WebKit never ends a transaction whose worker is frozen or
 * stopped, and that would hold up the writes of every later page.
 */
import { expose } from "comlink";
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";

interface Schema extends DBSchema {
  kept: { key: string; value: string };
}

type Database = IDBPDatabase<Schema>;
type Migration = (
  database: Database,
  upgrade: IDBPTransaction<Schema, "kept"[], "versionchange">,
) => unknown;

/** A key, and its value if it has one. */
export type Entry = [string, string | undefined];

/** Each makes the next version of the one before. A released one is never edited. */
const MIGRATIONS: Migration[] = [(database) => database.createObjectStore("kept")];

let connection: Promise<Database> | undefined;
const underWay = new Set<{ abort: () => void }>();

function begin<Mode extends "readonly" | "readwrite">(database: Database, mode: Mode) {
  // By default a browser reports a commit before it is on the disk.
  const transaction = database.transaction("kept", mode, { durability: "strict" });
  const forget = () => underWay.delete(transaction);
  underWay.add(transaction);
  transaction.done.then(forget, forget);
  return transaction;
}

/** For a page that is being left, and may be frozen. */
export function abandon(): void {
  for (const transaction of underWay) {
    try {
      transaction.abort();
    } catch {
      // It is already being committed, and needs the page no more.
    }
  }
  disconnect();
}

function open(): Promise<Database> {
  return openDB<Schema>("dvaoka-device", MIGRATIONS.length, {
    upgrade(database, version, _, upgrade) {
      const migrate = async () => {
        for (const migration of MIGRATIONS.slice(version)) {
          await migration(database, upgrade);
        }
      };
      // All of them happen, or the store stays as it was.
      migrate().catch(() => upgrade.abort());
    },
    // A later version of the app is waiting in another tab. Opening again then fails as `newer`.
    blocking: disconnect,
    terminated: disconnect,
  });
}

function disconnect(): void {
  connection?.then((database) => database.close()).catch(() => undefined);
  connection = undefined;
}

/** It fails with one of the words that the engine knows. */
async function withDatabase<Result>(
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  try {
    return await work(await (connection ??= open()));
  } catch (error) {
    disconnect();
    const name = error instanceof DOMException ? error.name : "";
    throw new Error({ QuotaExceededError: "full", VersionError: "newer" }[name] ?? "refused");
  }
}

function get(key: string): Promise<string | undefined> {
  return withDatabase((database) => begin(database, "readonly").store.get(key));
}

function scan(prefix: string): Promise<Entry[]> {
  return withDatabase(async (database) => {
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const { store, done } = begin(database, "readonly");
    const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range), done]);
    return keys.map((key, place): Entry => [key, values[place]]);
  });
}

/** Gives `false`, and writes nothing, unless each key that was `read` still has that value. */
function commit(read: Entry[], writes: Entry[]): Promise<boolean> {
  return withDatabase(async (database) => {
    const { store, done } = begin(database, "readwrite");
    const write = async () => {
      const now = await Promise.all(read.map(([key]) => store.get(key)));
      if (read.some(([, value], place) => value !== now[place])) return false;
      await Promise.all(
        writes.map(([key, value]) =>
          value === undefined ? store.delete(key) : store.put(value, key),
        ),
      );
      return true;
    };
    const [written] = await Promise.all([write(), done]).catch((error: unknown) => {
      // When the store is full, each request only says that it was aborted.
      throw store.transaction.error ?? error;
    });
    return written;
  });
}

const store = { get, scan, commit };
export type Store = typeof store;

/** Answers the worker that is given `port2`, until `port1` is closed. */
export function lend(): MessageChannel {
  const channel = new MessageChannel();
  expose(store, channel.port1);
  return channel;
}
