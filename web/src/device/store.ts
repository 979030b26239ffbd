/** The device's store: texts by key, in IndexedDB. `crates/browser/src/kept` says what they mean. */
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

export function get(key: string): Promise<string | undefined> {
  return withDatabase((database) => database.get("kept", key));
}

export function scan(prefix: string): Promise<Entry[]> {
  return withDatabase(async (database) => {
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const { store, done } = database.transaction("kept");
    const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range), done]);
    return keys.map((key, place): Entry => [key, values[place]]);
  });
}

/** Gives `false`, and writes nothing, unless each key that was `read` still has that value. */
export function commit(read: Entry[], writes: Entry[]): Promise<boolean> {
  return withDatabase(async (database) => {
    // By default a browser reports a commit before it is on the disk.
    const { store, done } = database.transaction("kept", "readwrite", { durability: "strict" });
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
