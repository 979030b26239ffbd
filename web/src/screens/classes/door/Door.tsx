import { useEffect, useState } from "preact/hooks";
import { api } from "../../../api/client";
import type { Site } from "../../../api/generated/Site";
import { QrCode } from "../../../share/QrCode";
import "../../../share/share.css";
import { loadSite, site } from "../../../shell/site";
import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { Notice } from "../../../ui/Notice";
import { Page } from "../../../ui/Page";
import { Select } from "../../../ui/Select";
import { toastError } from "../../../ui/toast";
import { attending, change, type TeacherProps } from "../room";
import { useEvery } from "../../../api/useEvery";

function turn(open: boolean): Promise<unknown> {
  const asked = api<Site>("/api/site/network", { method: "PUT", body: { open }, repeatable: true });
  return asked.then((answer) => (site.value = answer), toastError);
}

/** The screen for the projector while pupils come in. */
export function Door({ room, desk }: TeacherProps) {
  useEffect(() => void loadSite(), []);
  // The laptop may join the classroom's network only now.
  useEvery(5_000, () => void loadSite());
  const { shared = true, open = false, addresses = [] } = site.value ?? {};
  const [chosen, choose] = useState<string>();
  const origin = addresses.find((address) => address === chosen) ?? addresses[0] ?? location.origin;
  const pupils = attending(desk);
  const guide = (
    <Button kind="quiet" icon="book" href="/classes/guide">
      {t("class-guide-title")}
    </Button>
  );
  if (desk.archived) return <Page title={room.name} lead={t("class-archive-hint")} />;
  if (!shared && !open) {
    return (
      <Page title={room.name} lead={t("class-open-hint")} narrow>
        <div class="row">
          <Button kind="primary" size="large" onClick={() => turn(true)}>
            {t("class-open")}
          </Button>
          {guide}
        </div>
      </Page>
    );
  }
  return (
    <Page title={room.name} actions={guide}>
      {!shared && addresses.length === 0 && <Notice tone="bad">{t("share-network-none")}</Notice>}
      <div class="class-door">
        <QrCode text={`${origin}/enter#${desk.code}`} />
        <div class="stack">
          <p>{t("class-door-text")}</p>
          <p class="class-address">{origin.replace("http://", "")}/enter</p>
          <p class="class-code">{desk.code.replace(/^\d{4}/, "$& ")}</p>
          <h2>
            {t("class-joined-count", {
              count: pupils.filter(({ joined }) => joined).length,
              total: pupils.length,
            })}
          </h2>
          <ul class="class-chips">
            {pupils.map(({ id, name, joined }) => (
              <li key={id} data-on={joined}>
                {joined && <Icon name="check" />}
                {name}
              </li>
            ))}
          </ul>
          {addresses.length > 1 && (
            <Select
              label={t("share-address")}
              hint={t("share-address-hint")}
              value={origin}
              values={addresses}
              onChange={choose}
            />
          )}
          <div class="row">
            <Button size="small" onClick={() => change(room.id, { type: "renew_code" })}>
              {t("class-renew")}
            </Button>
            {!shared && (
              <Button size="small" onClick={() => turn(false)}>
                {t("class-shut")}
              </Button>
            )}
          </div>
        </div>
      </div>
    </Page>
  );
}
