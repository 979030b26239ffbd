import "./controls.css";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface SegmentedProps<Value> {
  label: string;
  /** Leaves the label to screen readers. */
  hideLabel?: boolean;
  hint?: string;
  value: Value;
  options: readonly { value: Value; label: ComponentChildren }[];
  onChange: (value: Value) => void;
}

/** A choice among a few options, all in view. */
export function Segmented<Value>(props: SegmentedProps<Value>) {
  const name = useId();
  return (
    <fieldset class="field" aria-describedby={props.hint ? `${name}-hint` : undefined}>
      <legend class={props.hideLabel ? "visually-hidden" : "field-label"}>{props.label}</legend>
      <div class="segmented">
        {props.options.map((option) => (
          <label key={String(option.value)}>
            <input
              type="radio"
              name={name}
              checked={option.value === props.value}
              onChange={() => props.onChange(option.value)}
            />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
      {props.hint && (
        <p class="field-hint" id={`${name}-hint`}>
          {props.hint}
        </p>
      )}
    </fieldset>
  );
}
