import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { QrCode as Modules } from "../../api/generated/QrCode";
import { t } from "../../text/language";
import { toastError } from "../../ui/toast";

/** The light border that a scanner needs, in modules. */
const QUIET = 4;

export function QrCode({ text }: { text: string }) {
  const [code, setCode] = useState<{ text: string; rows: string[] }>();
  useEffect(() => {
    const abort = new AbortController();
    api<Modules>("/api/qr", { body: { text }, signal: abort.signal }).then(
      ({ rows }) => setCode({ text, rows }),
      toastError,
    );
    return () => abort.abort();
  }, [text]);

  const rows = code?.text === text ? code.rows : [];
  const side = rows.length + 2 * QUIET;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ index, 0: run }) => `M${index} ${y}h${run.length}v1H${index}z`),
  );
  return (
    <svg
      class="friend-qr"
      viewBox={`${-QUIET} ${-QUIET} ${side} ${side}`}
      role="img"
      aria-label={t("friend-qr")}
    >
      <path d={runs.join("")} />
    </svg>
  );
}
