import type { SetReceipt } from "../../api/generated/SetReceipt";
import { Reasons } from "../../records/Reasons";
import { t } from "../../text/language";
import { Notice } from "../../ui/Notice";

/** How many problems went in, and why the rest did not. */
export function Receipt({ receipt: { added, skipped, reasons } }: { receipt: SetReceipt }) {
  return (
    <div role="status" class="stack">
      <Notice tone={added > 0 ? "good" : "bad"}>{t("sets-added", { count: added })}</Notice>
      <Reasons title={t("sets-skipped", { count: skipped })} reasons={reasons} />
    </div>
  );
}
