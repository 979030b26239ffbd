/** Drafts were once kept in the browser. This hands any that are left to the server. */
import { openDB } from "idb";
import { api } from "../api/client";
import { toastError } from "../ui/toast";
import { asFile } from "./opening";

const DATABASE = "dvaoka-drafts";

interface BrowserDraft {
  /** The study board's path after `/study/`. */
  key: string;
  name: string;
  games: { sgf: string }[];
  version?: number;
  changed: boolean;
  updated: number;
}

async function send({ key, name, games, version, changed, updated }: BrowserDraft) {
  const query = new URLSearchParams({ key, name, changed: `${changed}`, updated: `${updated}` });
  if (version !== undefined) query.set("version", `${version}`);
  const body = asFile(games.map(({ sgf }) => sgf).join("\n"));
  await api(`/api/drafts/import?${query}`, { body, repeatable: true });
}

/** A draft leaves the browser only once the server has it. */
export async function takeOverDrafts(): Promise<void> {
  try {
    const database = await openDB(DATABASE, 1, {
      upgrade: (fresh) => fresh.createObjectStore("drafts", { keyPath: "key" }),
    });
    const drafts = (await database.getAll("drafts")) as BrowserDraft[];
    for (const draft of drafts.sort((a, b) => a.updated - b.updated)) {
      await send(draft).then(() => database.delete("drafts", draft.key), toastError);
    }
    database.close();
  } catch {
    // A browser that refuses storage holds no drafts.
  }
}
