import { useState } from "preact/hooks";

import { player } from "../../api/acting";
import type { ClubHome } from "../../api/generated/ClubHome";
import { t } from "../../text/language";
import { Form, TextField } from "../../ui/Form";
import { Switch } from "../../ui/Switch";
import { ask } from "./home";

/** Joins the club, or changes the name and the listing. */
export function Profile({ home, onSaved }: { home: ClubHome; onSaved?: () => void }) {
  const { member, may_list } = home;
  const [name, setName] = useState(member?.name ?? player.peek()?.name ?? "");
  const [listed, setListed] = useState(member?.listed ?? false);
  const save = () =>
    ask("", { method: "PUT", body: { name, listed: listed && may_list } }).then(onSaved);
  return (
    <Form action={t(member ? "club-save" : "club-join")} onSubmit={save}>
      <TextField
        label={t("club-name")}
        hint={t("club-name-hint")}
        value={name}
        required
        onChange={setName}
      />
      {may_list ? (
        <Switch
          label={t("club-listed")}
          hint={t("club-listed-hint")}
          checked={listed}
          onChange={setListed}
        />
      ) : (
        <p class="muted small">{t("club-pupil-hint")}</p>
      )}
    </Form>
  );
}
