import "./offline.css";
import { useState } from "preact/hooks";
import { hasServer } from "../../api/host";
import { saved, update } from "../../offline/cache";
import { install, installed, offer } from "../../offline/install";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { HowToInstall } from "./HowToInstall";
import { State } from "./State";

export default function HomeNotice() {
  const [explaining, setExplaining] = useState(false);
  // A server on a local network has plain HTTP, and nothing is wrong with that.
  if (hasServer && saved.value === "impossible") return null;
  const isOffered = saved.value === "ready" && update.value === "none" && !installed.value;
  return (
    <div class="offline-home">
      <div aria-live="polite">
        <State />
      </div>
      {isOffered && (
        <Button size="small" onClick={() => (offer.value ? install() : setExplaining(true))}>
          {t("offline-install-short")}
        </Button>
      )}
      {explaining && (
        <Dialog title={t("offline-install")} onClose={() => setExplaining(false)}>
          <HowToInstall />
        </Dialog>
      )}
    </div>
  );
}
