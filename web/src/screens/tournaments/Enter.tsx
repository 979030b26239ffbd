import { useState } from "preact/hooks";
import { player } from "../../api/acting";
import { navigate, useFragment } from "../../shell/router";
import type { RouteProps } from "../../shell/screen";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Notice } from "../../ui/Notice";
import { Page } from "../../ui/Page";
import { toast } from "../../ui/toast";
import { BLANK, EntrantFields, entrantOf } from "./EntrantFields";
import { Form } from "../../ui/Form";
import { type Desk, Loaded } from "./Loaded";
import { describeProgress } from "./words";

function Entry({ desk: { view, page, send } }: { desk: Desk }) {
  const code = useFragment();
  const { name = "", rank = BLANK.rank } = player.value ?? {};
  const [typed, setTyped] = useState({ ...BLANK, name, rank });
  const enter = async () => {
    await send("POST", "/entries", { code, ...entrantOf(typed) });
    toast(t("tournaments-entered"));
    navigate(page);
  };
  const hasEntered = view.players.some(({ own }) => own);
  return (
    <Page title={view.name} lead={describeProgress(view)} narrow>
      {hasEntered && <Notice tone="good">{t("tournaments-entered")}</Notice>}
      {!view.entries_open && <Notice>{t("tournaments-entries-closed")}</Notice>}
      {view.entries_open && (view.over_the_board || !hasEntered) && (
        <Form action={t("tournaments-enter")} onSubmit={enter}>
          <EntrantFields typed={typed} onChange={setTyped} />
          <p class="muted small">{t("tournaments-public")}</p>
        </Form>
      )}
      <Button kind="quiet" href={page}>
        {t("tournaments-open")}
      </Button>
    </Page>
  );
}

export default function Enter({ params }: RouteProps) {
  return <Loaded id={params.id}>{(desk) => <Entry desk={desk} />}</Loaded>;
}
