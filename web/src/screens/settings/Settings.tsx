import type { Signal } from "@preact/signals";
import { rootUrl } from "../../api/host";
import { NetworkSwitch } from "../../share/Share";
import { preferences } from "../../shell/preferences";
import { site } from "../../shell/site";
import { Slot } from "../../shell/Slot";
import { chooseLanguage, language, LANGUAGE_NAMES, t } from "../../text/language";
import { Page, Section } from "../../ui/Page";
import { Segmented } from "../../ui/Segmented";
import { Switch } from "../../ui/Switch";

function Toggle({ of, label, hint }: { of: Signal<boolean>; label: string; hint?: string }) {
  return <Switch label={label} hint={hint} checked={of.value} onChange={(on) => (of.value = on)} />;
}

export default function Settings() {
  const { theme, confirm } = preferences;
  return (
    <Page title={t("settings-title")} narrow>
      <Section title={t("settings-look")}>
        <Segmented
          label={t("settings-language")}
          value={language.value}
          options={(["uk", "en"] as const).map((value) => ({
            value,
            label: <span lang={value}>{LANGUAGE_NAMES[value]}</span>,
          }))}
          onChange={chooseLanguage}
        />
        <Segmented
          label={t("settings-theme")}
          value={theme.value}
          options={(["auto", "light", "dark"] as const).map((value) => ({
            value,
            label: t(`settings-theme-${value}`),
          }))}
          onChange={(value) => (theme.value = value)}
        />
      </Section>
      <Section title={t("settings-board")}>
        <Toggle
          of={preferences.atari}
          label={t("settings-atari")}
          hint={t("settings-atari-hint")}
        />
        <Toggle
          of={preferences.liberties}
          label={t("settings-liberties")}
          hint={t("settings-liberties-hint")}
        />
        <Toggle of={preferences.coordinates} label={t("settings-coordinates")} />
        <Toggle of={preferences.sound} label={t("settings-sound")} />
        <Segmented
          label={t("settings-confirm")}
          hint={t("settings-confirm-hint")}
          value={confirm.value}
          options={(["auto", "always", "never"] as const).map((value) => ({
            value,
            label: t(`settings-confirm-${value}`),
          }))}
          onChange={(value) => (confirm.value = value)}
        />
      </Section>
      {site.value && !site.value.shared && !site.value.guest && (
        <Section title={t("settings-network")}>
          <NetworkSwitch />
        </Section>
      )}
      <Slot name="settings" props={{}} />
      <a class="small" href={`${rootUrl}licenses.txt`} target="_blank">
        {t("settings-licences")}
      </a>
    </Page>
  );
}
