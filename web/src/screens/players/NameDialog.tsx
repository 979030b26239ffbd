import { useState } from "preact/hooks";
import { errorMessage } from "../../api/client";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Field } from "../../ui/Field";

interface NameDialogProps {
  title: string;
  name?: string;
  /** If it fails, the dialog stays open and says why. */
  onSave: (name: string) => Promise<unknown>;
  onClose: () => void;
}

export function NameDialog({ title, name: initial = "", onSave, onClose }: NameDialogProps) {
  const [name, setName] = useState(initial);
  const [error, setError] = useState<string>();
  const [saving, setSaving] = useState(false);
  const save = (event: Event) => {
    event.preventDefault();
    if (saving) return;
    if (name.trim() === "") {
      setError(t("players-name-needed"));
      return;
    }
    setSaving(true);
    onSave(name).then(onClose, (refusal: unknown) => {
      setSaving(false);
      setError(errorMessage(refusal));
    });
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack" onSubmit={save}>
        <Field label={t("players-name")} error={error}>
          {(control) => (
            <input
              {...control}
              autofocus
              value={name}
              onInput={(event) => setName(event.currentTarget.value)}
            />
          )}
        </Field>
        <div class="row dialog-actions">
          <Button kind="primary" type="submit">
            {t("players-save")}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
