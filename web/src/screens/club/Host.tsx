import "./club.css";

import { useState } from "preact/hooks";
import { Link } from "wouter-preact";

import { api } from "../../api/client";
import type { ClubGame } from "../../api/generated/ClubGame";
import type { Sanction } from "../../api/generated/Sanction";
import { useFragment } from "../../shell/router";
import type { RouteProps } from "../../shell/screen";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { Failure } from "../../ui/Failure";
import { Form, TextField } from "../../ui/Form";
import { Loading } from "../../ui/Loading";
import { Page, Section } from "../../ui/Page";
import { Switch } from "../../ui/Switch";
import { toastError } from "../../ui/toast";
import { Members } from "./Members";
import { Record, useMemberPage } from "./Record";
import { memberPage } from "./words";

function Moderated({ handle, token }: { handle: string; token: string }) {
  const { latest: page, error, reload, offset, setOffset } = useMemberPage(handle, token);
  const [name, setName] = useState("");
  const [annulling, setAnnulling] = useState<string>();
  if (!page) return error === undefined ? <Loading /> : <Failure error={error} retry={reload} />;
  const sanction = (body: Sanction) =>
    api(`/api${memberPage(handle)}`, { method: "PATCH", body, token, repeatable: true }).then(
      reload,
    );
  const annul = () =>
    api(`/api/club/games/${annulling ?? ""}/annul`, {
      method: "POST",
      token,
      repeatable: true,
    }).then(reload, toastError);
  const action = ({ id, counted }: ClubGame) =>
    counted && (
      <Button size="small" onClick={() => setAnnulling(id)}>
        {t("club-annul")}
      </Button>
    );
  return (
    <>
      <Section title={page.member.name}>
        <Switch
          label={t("club-ban")}
          hint={t("club-ban-hint")}
          checked={page.member.banned}
          onChange={(banned) => sanction({ banned }).catch(toastError)}
        />
        <Form action={t("club-rename")} onSubmit={() => sanction({ name })}>
          <TextField
            label={t("club-new-name")}
            hint={t("club-rename-hint")}
            value={name}
            required
            onChange={setName}
          />
        </Form>
      </Section>
      <Record page={page} offset={offset} onTurn={setOffset} action={action} />
      {annulling !== undefined && (
        <Confirm
          title={t("club-annul-title")}
          action={t("club-annul")}
          onConfirm={annul}
          onClose={() => setAnnulling(undefined)}
        >
          <p>{t("club-annul-text")}</p>
        </Confirm>
      )}
    </>
  );
}

/** The host's page. Its secret is in the fragment, which no log sees. */
export default function Host({ query }: RouteProps) {
  const [token, handle] = [useFragment(), query.get("member")];
  if (token === "") return <Page title={t("club-host")} lead={t("club-host-no-key")} narrow />;
  const back = handle !== null && (
    <Button icon="back" href={`/club/host#${token}`}>
      {t("club-all-members")}
    </Button>
  );
  return (
    <Page title={t("club-host")} actions={back} narrow>
      {handle === null ? (
        <Members
          token={token}
          link={({ handle, name }) => (
            <Link href={`/club/host?member=${handle}#${token}`}>{name}</Link>
          )}
        />
      ) : (
        <Moderated key={handle} handle={handle} token={token} />
      )}
    </Page>
  );
}
