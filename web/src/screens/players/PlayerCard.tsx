import { useState } from "preact/hooks";
import { player } from "../../api/acting";
import { api } from "../../api/client";
import type { LearnerSummary } from "../../api/generated/LearnerSummary";
import { onDevice } from "../../api/transport";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { download } from "../../ui/saveFile";
import { toastError } from "../../ui/toast";
import { Devices } from "./Devices";
import { NameDialog } from "./NameDialog";
import { choose, forget, nameOf, playerPath, rename } from "./requests";

export function PlayerCard({ shown }: { shown: LearnerSummary }) {
  const [dialog, setDialog] = useState<"rename" | "devices" | "delete">();
  const close = () => setDialog(undefined);
  const [name, path] = [nameOf(shown), playerPath(shown)];
  const erase = () =>
    api(`${path}?everything=true`, { method: "DELETE" }).then(() => forget(shown), toastError);
  return (
    <li class="sheet stack">
      <div class="players-head">
        <div class="players-who">
          <h2>{name}</h2>
          <p class="muted small">
            {t("players-progress", {
              lessons: shown.lessons_done,
              problems: shown.problems_solved,
            })}
          </p>
        </div>
        {shown.id === player.value?.id ? (
          <span class="players-current">
            <Icon name="check" /> {t("players-current")}
          </span>
        ) : (
          <Button onClick={() => choose(shown).catch(toastError)}>{t("players-choose")}</Button>
        )}
      </div>
      <div class="row players-tools" role="group" aria-label={name}>
        <Button kind="quiet" size="small" icon="edit" onClick={() => setDialog("rename")}>
          {t("players-rename")}
        </Button>
        {!onDevice.value && (
          <Button kind="quiet" size="small" icon="link" onClick={() => setDialog("devices")}>
            {t("players-devices")}
          </Button>
        )}
        <Button
          kind="quiet"
          size="small"
          icon="download"
          onClick={() => download(`${path}/export`)}
        >
          {t("players-export")}
        </Button>
        <Button kind="quiet" size="small" icon="trash" onClick={() => setDialog("delete")}>
          {t("players-delete")}
        </Button>
      </div>
      {dialog === "rename" && (
        <NameDialog
          title={t("players-rename")}
          name={shown.name}
          onSave={(typed) => rename(shown, typed)}
          onClose={close}
        />
      )}
      {dialog === "devices" && <Devices of={shown} onClose={close} />}
      {dialog === "delete" && (
        <Confirm
          title={t("players-delete-title", { name })}
          action={t("players-delete")}
          onConfirm={erase}
          onClose={close}
        >
          <p>{t("players-delete-text")}</p>
        </Confirm>
      )}
    </li>
  );
}
