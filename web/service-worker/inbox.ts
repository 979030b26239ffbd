import { inboxName } from "../src/offline/protocol";
import { root } from "./store";

/** Keeps what was shared for the page to open, in place of what was shared before. */
export async function keepShared(request: Request): Promise<void> {
  const form = await request.formData();
  const files = form.getAll("files").filter((file) => file instanceof File);
  const text = form.get("text");
  if (files.length === 0 && typeof text === "string" && text.trim()) {
    // The mark says that the text is UTF-8 now, whatever encoding it names.
    files.push(new File(["\ufeff", text], ""));
  }
  await caches.delete(inboxName(root));
  const inbox = await caches.open(inboxName(root));
  for (const [i, file] of files.entries()) {
    await inbox.put(`${root}${i}?${new URLSearchParams({ name: file.name })}`, new Response(file));
  }
}
