import type { NetworkList } from "../../api/generated/NetworkList";
import { onDevice } from "../../api/transport";
import { useApi } from "../../api/useApi";
import { site } from "../../shell/site";
import { t } from "../../text/language";
import { Section } from "../../ui/Page";
import { Select } from "../../ui/Select";
import { Switch } from "../../ui/Switch";
import { coachWarns, network } from "./preferences";

export default function Settings() {
  const installed = useApi<NetworkList>(site.value?.guest ? null : "/api/networks").data?.names;
  if (!installed) return null;
  return (
    <Section title={t("review-settings")}>
      <Switch
        label={t("review-coach")}
        hint={t("review-coach-hint")}
        checked={coachWarns.value}
        onChange={(on) => (coachWarns.value = on)}
      />
      {!onDevice.value && (
        <Select
          label={t("review-network")}
          hint={t("review-network-hint")}
          value={network.value}
          values={[...new Set(["", network.value, ...installed])]}
          name={(name) => name || t("review-built-in")}
          onChange={(name) => (network.value = name)}
        />
      )}
    </Section>
  );
}
