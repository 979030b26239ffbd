import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Game } from "../../api/generated/Game";
import type { NewGame } from "../../api/generated/NewGame";
import { language } from "../../text/language";

/** The game that would start, or the server's objection. The last good game stays meanwhile. */
export function usePreview(request: NewGame): { game?: Game; error?: unknown } {
  const [preview, setPreview] = useState<{ game?: Game; error?: unknown }>({});
  const json = JSON.stringify(request);
  const spoken = language.value;
  useEffect(() => {
    const abort = new AbortController();
    api<Game>("/api/games/preview", { body: JSON.parse(json), signal: abort.signal }).then(
      (game) => abort.signal.aborted || setPreview({ game }),
      (error: unknown) => abort.signal.aborted || setPreview(({ game }) => ({ game, error })),
    );
    return () => abort.abort();
  }, [json, spoken]);
  return preview;
}
