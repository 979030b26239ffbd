import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Device } from "../../api/generated/Device";
import type { DeviceList } from "../../api/generated/DeviceList";
import type { Me } from "../../api/generated/Me";
import type { PlayerLink } from "../../api/generated/PlayerLink";
import { useApi } from "../../api/useApi";
import { Share } from "../../share/Share";
import { formatMoment } from "../../text/format";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Failure } from "../../ui/Failure";
import { forget, nameOf, playerPath } from "./requests";

const LOOK_AGAIN_MS = 2_000;

function describe(device: Device): string {
  if (device.this) return t("players-device-this");
  if (device.host) return t("players-device-host");
  return t("players-device-added", { when: formatMoment(new Date(device.added)) });
}

/** A player's devices, and the secret link that adds one. */
export function Devices({ of: shown, onClose }: { of: Me; onClose: () => void }) {
  const path = `${playerPath(shown)}/devices`;
  const { data, error, reload } = useApi<DeviceList>(path);
  const [link, setLink] = useState<PlayerLink & { devices: number }>();
  const [refusal, setRefusal] = useState<unknown>();
  const devices = data?.devices ?? [];
  // Once the other device has come, the link is used up and gives way to the list.
  const offered = link?.devices === devices.length ? link : undefined;
  useEffect(() => {
    const timer = offered && setInterval(reload, LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  });

  const offer = () =>
    api<PlayerLink>(path, { method: "POST" }).then(
      (made) => setLink({ ...made, devices: devices.length }),
      setRefusal,
    );
  const remove = (device: Device) =>
    api(`${path}/${device.id}`, { method: "DELETE" }).then(() => {
      setLink(undefined);
      if (device.this) forget(shown);
      else reload();
    }, setRefusal);

  return (
    <Dialog title={t("players-devices-title", { name: nameOf(shown) })} onClose={onClose}>
      {offered ? (
        <>
          <p>{t("players-link-text")}</p>
          <Share label={t("players-link")} path={`/player#${offered.secret}`} />
        </>
      ) : (
        <>
          <ul class="stack players-list">
            {devices.map((device) => (
              <li key={device.id} class="players-head">
                <span class="players-who" id={`device-${device.id}`}>
                  {describe(device)}
                </span>
                {devices.length > 1 && !device.host && (
                  <Button
                    size="small"
                    aria-describedby={`device-${device.id}`}
                    onClick={() => remove(device)}
                  >
                    {t("players-device-remove")}
                  </Button>
                )}
              </li>
            ))}
          </ul>
          <Button kind="primary" icon="plus" disabled={!data} onClick={offer}>
            {t("players-device-add")}
          </Button>
        </>
      )}
      {(refusal ?? error) !== undefined && <Failure error={refusal ?? error} />}
    </Dialog>
  );
}
