import { useState } from "preact/hooks";
import { ApiError } from "../../../api/client";
import { navigate } from "../../../shell/router";
import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { toast, toastError } from "../../../ui/toast";
import type { Study } from "../record/Study";

export function SaveButton({ study }: { study: Study }) {
  const [saving, setSaving] = useState(false);
  const [conflict, setConflict] = useState<string>();
  const saved = !study.changed.value && study.isInLibrary;

  const save = async (asCopy: boolean) => {
    const { key } = study;
    setConflict(undefined);
    setSaving(true);
    try {
      await study.save(asCopy);
      toast(t("study-saved-to-library"));
      const { pathname, searchParams } = new URL(location.href);
      const game = searchParams.has("game") ? `?game=${Number(searchParams.get("game"))}` : "";
      if (study.key !== key && pathname === `/study/${key}`) {
        navigate(`/study/${study.key}${game}`, { replace: true });
      }
    } catch (error) {
      if (error instanceof ApiError && error.status === 409) setConflict(error.message);
      else if (error instanceof ApiError && error.status === 404) setConflict(t("study-deleted"));
      else toastError(error);
    } finally {
      setSaving(false);
    }
  };

  return (
    <>
      <Button
        kind={saved ? "plain" : "primary"}
        icon={saved ? "check" : undefined}
        class="study-save"
        disabled={saved || saving}
        onClick={() => save(false)}
      >
        {t(saved ? "study-saved" : "study-save")}
      </Button>
      {conflict && (
        <Dialog
          title={t("study-not-saved")}
          onClose={() => setConflict(undefined)}
          actions={
            <Button kind="primary" onClick={() => save(true)}>
              {t("study-save-copy")}
            </Button>
          }
        >
          <p>{conflict}</p>
        </Dialog>
      )}
    </>
  );
}
