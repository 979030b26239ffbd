import { player } from "../api/acting";
import { stored } from "../shell/stored";
import { t } from "../text/language";
import { Field } from "../ui/Field";

const typed = stored("name", "");

/** The name to sit down under. A player who had none keeps it from then on. */
export function ownName(): string {
  return player.peek()?.name || typed.peek();
}

/** Asks for a name, unless the player has one. */
export function NameField() {
  if (player.value?.name) return null;
  return (
    <Field label={t("friend-name")}>
      {(control) => (
        <input
          {...control}
          autocomplete="nickname"
          maxLength={40}
          value={typed.value}
          onInput={(event) => (typed.value = event.currentTarget.value)}
        />
      )}
    </Field>
  );
}
