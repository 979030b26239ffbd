import "./share.css";
import { useEffect, useState } from "preact/hooks";
import { api } from "../api/client";
import type { Site } from "../api/generated/Site";
import { addressOf } from "../shell/router";
import { loadSite, site } from "../shell/site";
import { t } from "../text/language";
import { Failure } from "../ui/Failure";
import { Notice } from "../ui/Notice";
import { Select } from "../ui/Select";
import { Switch } from "../ui/Switch";
import { CopyField } from "./CopyField";
import { QrCode } from "./QrCode";

/** Lets friends on the local network in. Only the owner of a personal server has it. */
export function NetworkSwitch() {
  const [error, setError] = useState<unknown>();
  // The computer may have joined another network since this page was loaded.
  useEffect(() => void loadSite(), []);
  const here = site.value;
  if (!here || here.shared || here.guest) return null;
  const turn = (open: boolean) =>
    api<Site>("/api/site/network", { method: "PUT", body: { open }, repeatable: true }).then(
      (answer) => {
        site.value = answer;
        setError(undefined);
      },
      setError,
    );
  return (
    <>
      <Switch
        label={t("share-network")}
        hint={t("share-network-hint")}
        checked={here.open}
        onChange={turn}
      />
      {error !== undefined && <Failure error={error} />}
      {here.open && here.addresses.length === 0 && (
        <Notice tone="bad">{t("share-network-none")}</Notice>
      )}
    </>
  );
}

/** A path of the app as a link and a QR code that work on another device. */
export function Share({ label, path }: { label: string; path: string }) {
  const { addresses = [], shared = true, guest = false } = site.value ?? {};
  const [chosen, choose] = useState<string>();
  const origin = addresses.find((address) => address === chosen) ?? addresses[0];
  const link = origin === undefined ? addressOf(path) : origin + path;
  const reachable = shared || guest || addresses.length > 0;
  return (
    <div class="stack">
      <NetworkSwitch />
      {reachable && <QrCode text={link} />}
      <CopyField label={label} text={link} />
      {!reachable && <p class="muted small">{t("share-only-here")}</p>}
      {origin !== undefined && addresses.length > 1 && (
        <Select
          label={t("share-address")}
          hint={t("share-address-hint")}
          value={origin}
          values={addresses}
          onChange={choose}
        />
      )}
    </div>
  );
}
