import "./messages.css";
import { t } from "../text/language";

/** Appears only if the wait is long enough to notice. */
export function Loading() {
  return (
    <p class="loading" role="status">
      {t("loading")}
    </p>
  );
}
