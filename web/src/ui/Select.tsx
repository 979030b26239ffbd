import { Field } from "./Field";

interface SelectProps<Value> {
  label: string;
  hint?: string;
  value: Value;
  values: readonly Value[];
  name?: (value: Value) => string;
  onChange: (value: Value) => void;
}

/** A drop-down list, for more options than fit side by side. */
export function Select<Value>({
  label,
  hint,
  value,
  values,
  name = String,
  onChange,
}: SelectProps<Value>) {
  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <select
          {...control}
          value={String(value)}
          onChange={(event) => onChange(values[event.currentTarget.selectedIndex] ?? value)}
        >
          {values.map((option) => (
            <option key={String(option)} value={String(option)}>
              {name(option)}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
