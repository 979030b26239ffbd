/** Sends files, folders and archives of problems to a set. */
import { zipSync } from "fflate";
import { api, ApiError } from "../../api/client";
import type { SetReceipt } from "../../api/generated/SetReceipt";
import { MAX_MIB } from "../../records/opening";
import { t } from "../../text/language";
import { search } from "./paths";

/** A file, with the folders that it lay in. */
export interface Found {
  path: string;
  file: File;
}

/** An existing set's id, or a new one's name. */
export type Destination = { into: string } | { name: string };

/** Loose files are sent in archives of up to so many bytes, which stay within the limit unpacked. */
const BATCH = 3 * 2 ** 20;

export function chosen(files: FileList | null): Found[] {
  return Array.from(files ?? [], (file) => ({ path: file.webkitRelativePath || file.name, file }));
}

async function within(entry: FileSystemEntry): Promise<Found[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((...then) => (entry as FileSystemFileEntry).file(...then));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const [reader, found] = [(entry as FileSystemDirectoryEntry).createReader(), [] as Found[]];
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((...then) => reader.readEntries(...then));
    if (entries.length === 0) return found;
    found.push(...(await Promise.all(entries.map(within))).flat());
  }
}

export async function dropped({ items }: DataTransfer): Promise<Found[]> {
  const each = Array.from(items, async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry ? within(entry) : file ? [{ path: file.name, file }] : [];
  });
  return (await Promise.all(each)).flat();
}

/** The folder or the one file that they came from. */
export function nameOf(found: Found[]): string {
  const tops = new Set(found.map(({ path }) => path.split("/")[0] ?? ""));
  return tops.size === 1 ? [...tops].join().replace(/\.(sgf|zip)$/i, "") : "";
}

async function* uploads(found: Found[]): AsyncGenerator<Found> {
  const order = new Intl.Collator("en", { numeric: true });
  let [batch, size] = [[] as [string, Uint8Array][], 0];
  const packed = () => ({
    path: "",
    file: new File([zipSync(Object.fromEntries(batch)).slice()], ""),
  });
  for (const { path, file } of [...found].sort((one, other) =>
    order.compare(one.path, other.path),
  )) {
    const goesAlone = /\.zip$/i.test(path) || file.size > BATCH;
    if (batch.length > 0 && (goesAlone || size + file.size > BATCH)) {
      yield packed();
      [batch, size] = [[], 0];
    }
    if (goesAlone) yield { path, file };
    else {
      batch.push([`./${path}`, new Uint8Array(await file.arrayBuffer())]);
      size += file.size + 2 * path.length + 100;
    }
  }
  if (batch.length > 0) yield packed();
}

/** What is refused as a whole is listed like a file that is no problem, so the rest still goes in. */
export async function add(found: Found[], destination: Destination): Promise<SetReceipt> {
  const total: SetReceipt = { id: null, added: 0, skipped: 0, reasons: [] };
  for await (const { path, file } of uploads(found)) {
    try {
      if (file.size > MAX_MIB * 2 ** 20) {
        throw new ApiError(413, "too_large", t("records-too-large", { limit: MAX_MIB }));
      }
      const to = total.id === null ? destination : { into: total.id };
      const receipt = await api<SetReceipt>(`/api/sets${search({ ...to, file: path })}`, {
        body: file,
      });
      total.id = receipt.id;
      total.added += receipt.added;
      total.skipped += receipt.skipped;
      total.reasons.push(
        ...receipt.reasons.map((it) => ({ ...it, file: it.file.replace(/^\.\//, "") })),
      );
    } catch (error) {
      if (!(error instanceof ApiError) || !["too_large", "bad_archive"].includes(error.code))
        throw error;
      total.skipped += 1;
      total.reasons.push({ file: path || t("sets-some-files"), reason: error.message });
    }
  }
  return total;
}
