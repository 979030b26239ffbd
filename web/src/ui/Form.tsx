import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./Button";
import { Failure } from "./Failure";
import { Field } from "./Field";

interface TextFieldProps {
  label: string;
  hint?: string;
  value: string;
  required?: boolean;
  /** Takes only a whole number. */
  numeric?: boolean;
  onChange: (value: string) => void;
}

export function TextField({ label, hint, value, required, numeric, onChange }: TextFieldProps) {
  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <input
          {...control}
          value={value}
          required={required}
          inputMode={numeric ? "numeric" : undefined}
          pattern={numeric ? "-?[0-9]{1,4}" : undefined}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

interface FormProps {
  action: string;
  kind?: "primary" | "plain";
  /** If it fails, the form stays as it is and says why. */
  onSubmit: () => Promise<unknown>;
  children: ComponentChildren;
}

export function Form({ action, kind = "primary", onSubmit, children }: FormProps) {
  const [error, setError] = useState<unknown>();
  const [busy, setBusy] = useState(false);
  const submit = (event: Event) => {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setError(undefined);
    void onSubmit()
      .catch(setError)
      .finally(() => setBusy(false));
  };
  return (
    <form class="stack" onSubmit={submit}>
      {children}
      {error !== undefined && <Failure error={error} />}
      <div class="row">
        <Button kind={kind} type="submit" disabled={busy}>
          {action}
        </Button>
      </div>
    </form>
  );
}
