/** The ways in for a record or a player's file: a picker, a drop, pasted text, the share sheet. */
import { signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { api, ApiError } from "../api/client";
import type { DraftSummary } from "../api/generated/DraftSummary";
import { here, navigate, pathAt } from "../shell/router";
import { t } from "../text/language";
import { toastError } from "../ui/toast";
import type { Found } from "./files";

export const MAX_MIB = 4;
/** Enough of a file to tell what it is. */
const START_BYTES = 8192;

/** A player's file that waits on the players' screen to be told whose it is. */
export const playerFile = signal<File | undefined>(undefined);

/** Files that are on their way to the screen that adds many games. */
export const manyFiles = signal<Found[] | undefined>(undefined);

/** The byte-order mark says that text is UTF-8 now, whatever encoding it once named. */
export function asFile(text: string): Blob {
  return new Blob(["\ufeff", text]);
}

export async function openText(text: string): Promise<void> {
  await open(new File([asFile(text)], ""));
}

/** One record is opened. Anything more goes to the library. */
export async function openChosen(files: ArrayLike<File> | null | undefined): Promise<void> {
  const [file, ...more] = Array.from(files ?? []);
  if (!file) return;
  if (more.length === 0 && !/\.zip$/i.test(file.name)) return open(file);
  addMany([file, ...more].map((file) => ({ path: file.name, file })));
}

function addMany(found: Found[]): void {
  manyFiles.value = found;
  navigate("/library/add");
}

async function openDropped(dropping: DataTransfer): Promise<void> {
  const entries = Array.from(dropping.items).flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return openChosen(dropping.files);
  const { within } = await import("./files");
  addMany((await Promise.all(entries.map(within))).flat());
}

/** An installed app has no address bar, so this is how a link in a message gets into it. */
function linkIn(text: string): string | undefined {
  const isSgf = /\(\s*;/.test(text);
  if (isSgf) return undefined;
  // A move by message needs nothing from the site that it was made on.
  const move = /\/m\/\S+/.exec(text)?.[0];
  return move ?? text.split(/\s/).map(pathAt).find(Boolean);
}

async function open(file: File): Promise<void> {
  const start = await file.slice(0, START_BYTES).text();
  const isText = file.name === "";
  if (/^\s*\{\s*"/.test(start)) {
    // JSON has no byte-order mark, and reading as text drops it.
    playerFile.value = isText ? new File([await file.text()], "") : file;
    navigate("/learners", { replace: here().pathname === "/learners" });
    return;
  }
  const link = isText ? linkIn(start) : undefined;
  const isOgs = isText && start.includes("online-go.com/") && !/\(\s*;/.test(start);
  if (isOgs) await openRecord(await (await import("./ogs")).gameAt(start));
  else if (link) navigate(link);
  else await openRecord(file);
}

async function openRecord(file: File): Promise<void> {
  // The server would hang up before the browser had sent it all, and so could not say why.
  if (file.size > MAX_MIB * 2 ** 20) {
    throw new ApiError(413, "too_large", t("records-too-large", { limit: MAX_MIB }));
  }
  const name = file.name.replace(/\.\w{1,4}$/, "");
  const path = `/api/drafts?${new URLSearchParams({ name })}`;
  const { id } = await api<DraftSummary>(path, { body: file, repeatable: true });
  navigate(`/study/file/${id}`);
}

export function isTyping({ target }: Event): boolean {
  const fields =
    "textarea, select, dialog, input:not([type=checkbox], [type=file], [type=radio], [type=range])";
  return target instanceof Element && target.closest(fields) !== null;
}

/** Opens what is dropped or pasted anywhere on the page. Says whether a file is being held over it. */
export function useDropAndPaste(onError: (error: unknown) => void = toastError): boolean {
  const [held, setHeld] = useState(false);
  useLayoutEffect(() => {
    const abort = new AbortController();
    const { signal } = abort;
    const hasFile = (event: DragEvent) => event.dataTransfer?.types.includes("Files") ?? false;
    const over = (event: DragEvent) => {
      if (hasFile(event)) event.preventDefault();
      setHeld(hasFile(event));
    };
    const drop = (event: DragEvent) => {
      setHeld(false);
      if (!hasFile(event)) return;
      event.preventDefault();
      if (event.dataTransfer) openDropped(event.dataTransfer).catch(onError);
    };
    const paste = (event: ClipboardEvent) => {
      if (isTyping(event)) return;
      const text = event.clipboardData?.getData("text") ?? "";
      const files = event.clipboardData?.files;
      if (files?.length) openChosen(files).catch(onError);
      else if (text.trim()) openText(text).catch(onError);
    };
    addEventListener("dragover", over, { signal });
    addEventListener("dragleave", (event) => event.relatedTarget ?? setHeld(false), { signal });
    addEventListener("drop", drop, { signal });
    addEventListener("paste", paste, { signal });
    return () => abort.abort();
  }, [onError]);
  return held;
}
