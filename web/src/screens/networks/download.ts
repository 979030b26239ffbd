import { ApiError } from "../../api/errors";
import { t } from "../../text/language";

/** A download that keeps moving may take any time. */
const SILENCE_MS = 30_000;

/** A file from its publisher. `onProgress` is given the bytes so far. */
export async function download(
  url: string,
  cancel: AbortSignal,
  onProgress: (bytes: number) => void,
): Promise<Blob> {
  const attempt = new AbortController();
  const giveUp = () => attempt.abort();
  let [timer, bytes] = [setTimeout(giveUp, SILENCE_MS), 0];
  const watch = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      clearTimeout(timer);
      timer = setTimeout(giveUp, SILENCE_MS);
      onProgress((bytes += chunk.length));
      output.enqueue(chunk);
    },
  });
  cancel.addEventListener("abort", giveUp, { signal: attempt.signal });
  try {
    // eslint-disable-next-line no-restricted-globals -- the client speaks only to Dvaoka
    const { ok, status, body } = await fetch(url, { signal: attempt.signal, cache: "no-store" });
    if (!ok) throw new ApiError(status, "download", t("networks-refused", { status }));
    return await new Response(body?.pipeThrough(watch)).blob();
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError(0, "download", t("networks-broken-off"));
  } finally {
    clearTimeout(timer);
    giveUp();
  }
}
