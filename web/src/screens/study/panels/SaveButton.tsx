import { useState } from "preact/hooks";
import { ApiError } from "../../../api/client";
import { here, navigate } from "../../../shell/router";
import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { toast, toastError } from "../../../ui/toast";
import type { Study } from "../Study";

export function SaveButton({ study }: { study: Study }) {
  const [saving, setSaving] = useState(false);
  const [conflict, setConflict] = useState<string>();
  const saved = study.isSaved.value;

  const save = async (asCopy: boolean) => {
    const { pathname } = here();
    setConflict(undefined);
    setSaving(true);
    try {
      await study.save(asCopy);
      toast(t("study-saved-to-library"));
      const address = `/study/record/${study.summary.peek().record}`;
      if (here().pathname === pathname && pathname !== address) {
        const query = new URLSearchParams(here().search);
        query.delete("move");
        const to = query.size > 0 ? `${address}?${query}` : address;
        navigate(to, { replace: true, state: history.state as unknown });
      }
    } catch (error) {
      if (!(error instanceof ApiError)) toastError(error);
      else if (error.code === "stale") setConflict(error.message);
      else if (error.code === "not_found") setConflict(t("study-deleted"));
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
