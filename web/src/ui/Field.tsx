import "./controls.css";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

/** The attributes that tie a control to its label and its hint. */
export interface Control {
  id: string;
  "aria-describedby": string | undefined;
  "aria-invalid": boolean;
}

interface FieldProps {
  label: string;
  hint?: string;
  /** Shown in place of the hint. */
  error?: string;
  children: (control: Control) => ComponentChildren;
}

/** A labelled control: `<Field label="…">{(control) => <input {...control} />}</Field>`. */
export function Field({ label, hint, error, children }: FieldProps) {
  const id = useId();
  const note = error ?? hint;
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {label}
      </label>
      {children({ id, "aria-describedby": note && `${id}-note`, "aria-invalid": Boolean(error) })}
      {note && (
        <p class="field-hint" id={`${id}-note`} role={error ? "alert" : undefined}>
          {note}
        </p>
      )}
    </div>
  );
}
