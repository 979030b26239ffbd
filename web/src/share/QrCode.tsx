import type { QrCode as Modules } from "../api/generated/QrCode";
import { useApi } from "../api/useApi";
import { t } from "../text/language";
import { Failure } from "../ui/Failure";

/** The light border that a scanner needs, in modules. */
const QUIET = 4;

export function QrCode({ text }: { text: string }) {
  const { data, error, reload } = useApi<Modules>("/api/qr", { body: { text } });
  if (error) return <Failure error={error} retry={reload} />;
  const rows = data?.rows ?? [];
  const side = rows.length + 2 * QUIET;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ index, 0: run }) => `M${index} ${y}h${run.length}v1H${index}z`),
  );
  return (
    <svg
      class="share-qr"
      viewBox={`${-QUIET} ${-QUIET} ${side} ${side}`}
      role="img"
      aria-label={t("share-qr")}
    >
      <path d={runs.join("")} />
    </svg>
  );
}
