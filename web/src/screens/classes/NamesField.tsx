import { api } from "../../api/client";
import type { NameList } from "../../api/generated/NameList";
import { t } from "../../text/language";
import { Field } from "../../ui/Field";
import { FileButton } from "./FileButton";

/** One name to a line, without a list's numbers or bullets. A single line is parted at its commas. */
export function namesIn(text: string): string[] {
  const lines = text.trim().split(text.trim().includes("\n") ? "\n" : /[,;]/);
  return lines.map((line) => line.replace(/^\s*(\d+[.)\t]|[•–-] )/, "").trim()).filter(Boolean);
}

export function NamesField({
  value,
  onChange,
}: {
  value: string;
  onChange: (text: string) => void;
}) {
  const read = async (body: File) => {
    const { names } = await api<NameList>("/api/classes/names", { body, repeatable: true });
    onChange([...namesIn(value).filter((name) => !names.includes(name)), ...names].join("\n"));
  };
  return (
    <>
      <Field
        label={t("class-names")}
        hint={t("class-names-hint", { count: namesIn(value).length })}
      >
        {(control) => (
          <textarea
            {...control}
            rows={6}
            value={value}
            onInput={(event) => onChange(event.currentTarget.value)}
          />
        )}
      </Field>
      <div class="row">
        <FileButton label={t("class-open-csv")} onFile={read} />
      </div>
    </>
  );
}
