import "./club.css";

import { useState } from "preact/hooks";

import { navigate } from "../../shell/router";
import type { RouteProps } from "../../shell/screen";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Failure } from "../../ui/Failure";
import { Loading } from "../../ui/Loading";
import { Page } from "../../ui/Page";
import { Block } from "./Block";
import { home, useFreshHome } from "./home";
import { Profile } from "./Profile";
import { Record, useMemberPage } from "./Record";
import { Seek } from "./Seek";

export default function Member({ params: { handle = "" } }: RouteProps) {
  useFreshHome();
  const { latest: page, error, reload, offset, setOffset } = useMemberPage(handle);
  const [open, setOpen] = useState(false);
  if (!page)
    return (
      <Page title={t("club-nav")} narrow>
        {error === undefined ? <Loading /> : <Failure error={error} retry={reload} />}
      </Page>
    );

  const [viewer, { name }] = [home.value?.member, page.member];
  const isOwn = viewer?.handle === handle;
  const label = t(isOwn ? "club-edit" : "club-challenge");
  const action = viewer && (
    <Button kind={isOwn ? "plain" : "primary"} onClick={() => setOpen(true)}>
      {label}
    </Button>
  );
  const saved = () => {
    setOpen(false);
    reload();
  };
  return (
    <Page title={name} actions={action} narrow>
      <Record page={page} offset={offset} onTurn={setOffset} />
      <div class="row">
        <Button kind="quiet" size="small" icon="back" href="/club">
          {t("club-back")}
        </Button>
        {viewer && !isOwn && <Block handle={handle} name={name} />}
        {isOwn &&
          home.value?.blocked.map(([handle, name]) => (
            <Block key={handle} handle={handle} name={name} />
          ))}
      </div>
      {open && home.value && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          {isOwn ? (
            <Profile home={home.value} onSaved={saved} />
          ) : (
            <Seek to={handle} onOffered={() => navigate("/club")} />
          )}
        </Dialog>
      )}
    </Page>
  );
}
