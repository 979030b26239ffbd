/** Many files at once: chosen, dropped, in folders, and packed for sending. */
import { zipSync } from "fflate";

/** A file, with the folders that it lay in. */
export interface Found {
  path: string;
  file: Blob | Uint8Array<ArrayBuffer>;
}

/** Loose files are sent in archives of up to so many bytes, which stay within the limit unpacked. */
const BATCH = 3 * 2 ** 20;

export function chosen(files: FileList | null): Found[] {
  return Array.from(files ?? [], (file) => ({ path: file.webkitRelativePath || file.name, file }));
}

export async function within(entry: FileSystemEntry): Promise<Found[]> {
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

export function sizeOf({ file }: Found): number {
  return file instanceof Blob ? file.size : file.length;
}

export async function bytesOf({ file }: Found): Promise<Uint8Array> {
  return file instanceof Blob ? new Uint8Array(await file.arrayBuffer()) : file;
}

/** One request's worth: a file by itself, or with no path an archive of `count` files. */
export interface Upload {
  path: string;
  file: Blob;
  count: number;
}

export async function* uploads(found: Found[]): AsyncGenerator<Upload> {
  const order = new Intl.Collator("en", { numeric: true });
  let [batch, size] = [[] as Found[], 0];
  const packed = async (): Promise<Upload> => {
    const entry = async (one: Found) => [`./${one.path}`, await bytesOf(one)] as const;
    const archive = zipSync(Object.fromEntries(await Promise.all(batch.map(entry))), { level: 0 });
    return { path: "", file: new Blob([archive.slice()]), count: batch.length };
  };
  for (const one of [...found].sort((one, other) => order.compare(one.path, other.path))) {
    const goesAlone = /\.zip$/i.test(one.path) || sizeOf(one) > BATCH;
    if (batch.length > 0 && (goesAlone || size + sizeOf(one) > BATCH)) {
      yield await packed();
      [batch, size] = [[], 0];
    }
    if (goesAlone) yield { path: one.path, file: new Blob([one.file]), count: 1 };
    else {
      batch.push(one);
      size += sizeOf(one) + 4 * one.path.length + 100;
    }
  }
  if (batch.length > 0) yield await packed();
}
