import { apiFile } from "../api/client";
import { toastError } from "./toast";

/** Hands a file that was made or fetched by the page to the browser's downloads. */
export function saveFile(name: string, contents: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Fetches a file from the API and saves it, or says why not. */
export function download(path: string): Promise<void> {
  return apiFile(path).then((file) => saveFile(file.name, file), toastError);
}
