import type { ComponentChildren } from "preact";
import type { NetworkChoice } from "../../api/generated/NetworkChoice";
import { t } from "../../text/language";

export const BUILT_IN = "built-in";

export const nameOf = (name: string) => (name === BUILT_IN ? t("networks-built-in") : name);

function duration(seconds: number | null): string {
  if (seconds === null) return t("networks-unreadable");
  if (seconds <= 50) return t("networks-seconds", { count: Math.ceil(seconds / 10) * 10 });
  return t("networks-minutes", { count: Math.round(seconds / 60) });
}

interface RowProps {
  network: NetworkChoice;
  recommended: boolean;
  /** What can be done with it. */
  children: ComponentChildren;
}

export function Row({ network, recommended, children }: RowProps) {
  return (
    <li class="sheet stack networks-row">
      <h2>{nameOf(network.name)}</h2>
      <div>
        {recommended && <p class="networks-mark">{t("networks-recommended")}</p>}
        <p class="muted">{duration(network.review_seconds)}</p>
      </div>
      <div class="row">{children}</div>
    </li>
  );
}
