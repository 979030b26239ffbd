import "./review.css";

import { useEffect } from "preact/hooks";

import { player } from "../../api/acting";
import { ApiError, apiLines, pause } from "../../api/client";
import type { Review } from "../../api/generated/Review";
import { reloadAll } from "../../api/useApi";
import { here } from "../../shell/router";
import { unreviewed } from "../../shell/site";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { rememberOwn } from "./remember";

const RETRY_MS = 30_000;

function keep(whose: string, wanted: (id: string) => boolean): void {
  const left = unreviewed.peek()[whose]?.filter(wanted);
  unreviewed.value = { ...unreviewed.peek(), [whose]: left?.length ? left : undefined };
}

/** Goes on until the review is done or can never be. */
async function finish(id: string, signal: AbortSignal): Promise<void> {
  for (;;) {
    try {
      const { findings } = await apiLines<Review>(
        `/api/reviews/${id}`,
        { signal },
        () => undefined,
      );
      signal.throwIfAborted();
      await rememberOwn(findings);
      if (findings) return;
    } catch (error) {
      if (error instanceof ApiError && [404, 422].includes(error.status)) return;
    }
    await pause(RETRY_MS, signal);
  }
}

/** Reviews the player's own games one by one, on whichever screen they are, and after a reload. */
export default function Background() {
  const whose = player.value?.id ?? "";
  const waiting = unreviewed.value[whose] ?? [];
  const [next] = waiting;
  useEffect(() => {
    if (next === undefined) return undefined;
    const abort = new AbortController();
    const done = () => {
      keep(whose, (id) => id !== next);
      if (here().pathname === "/") reloadAll();
    };
    finish(next, abort.signal).then(done, () => undefined);
    return () => abort.abort();
  }, [whose, next]);
  if (next === undefined) return null;
  return (
    <p class="review-bar no-print">
      {t("review-background", { count: waiting.length })}
      <Button
        kind="quiet"
        size="small"
        icon="close"
        label={t("review-cancel")}
        onClick={() => keep(whose, () => false)}
      />
    </p>
  );
}
