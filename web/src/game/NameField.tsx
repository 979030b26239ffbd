import { stored } from "../shell/stored";
import { t } from "../text/language";
import { Field } from "../ui/Field";

export const ownName = stored("name", "");

export function NameField() {
  return (
    <Field label={t("friend-name")}>
      {(control) => (
        <input
          {...control}
          autocomplete="nickname"
          maxLength={60}
          value={ownName.value}
          onInput={(event) => (ownName.value = event.currentTarget.value)}
        />
      )}
    </Field>
  );
}
