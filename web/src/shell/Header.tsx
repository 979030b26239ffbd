import { useEffect, useState } from "preact/hooks";
import { Link, useLocation } from "wouter-preact";
import { chooseLanguage, language, LANGUAGE_NAMES, t } from "../text/language";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { PlayerButton } from "./PlayerButton";
import { screens } from "./screens";

function Logo() {
  return (
    <svg class="logo" viewBox="0 0 56 28" aria-hidden="true">
      <circle cx="14" cy="14" r="12.5" fill="#1d1b19" stroke="currentColor" />
      <circle cx="42" cy="14" r="12.5" fill="#fbf8f1" stroke="currentColor" />
      <circle cx="17" cy="11" r="4" fill="#fbf8f1" />
      <circle cx="45" cy="11" r="4" fill="#1d1b19" />
    </svg>
  );
}

export function Header({ onSkip }: { onSkip: () => void }) {
  const [here] = useLocation();
  const [open, setOpen] = useState(false);
  useEffect(() => setOpen(false), [here]);
  const current = (path: string) => (`${here}/`.startsWith(`${path}/`) ? "page" : undefined);
  const entries = screens.value
    .flatMap((screen) => screen.nav ?? [])
    .sort((a, b) => a.order - b.order);
  const other = language.value === "uk" ? "en" : "uk";

  return (
    <header class="header" onKeyDown={(event) => event.key === "Escape" && setOpen(false)}>
      <a
        class="skip-link"
        href="#main"
        onClick={(event) => {
          event.preventDefault();
          onSkip();
        }}
      >
        {t("skip-to-content")}
      </a>
      <Link class="brand" href="/">
        <Logo />
        <span>{t("app-name")}</span>
      </Link>
      <Button
        kind="quiet"
        class="menu-toggle"
        icon={open ? "close" : "menu"}
        label={t("menu")}
        aria-expanded={open}
        aria-controls="menu"
        onClick={() => setOpen(!open)}
      />
      <nav
        id="menu"
        class="menu"
        data-open={open}
        aria-label={t("menu")}
        onClick={() => setOpen(false)}
      >
        {entries.map(({ path, label }) => (
          <Link key={path} href={path} aria-current={current(path)}>
            {label()}
          </Link>
        ))}
        <Link class="menu-settings" href="/settings" aria-current={current("/settings")}>
          <Icon name="settings" />
          <span>{t("settings-title")}</span>
        </Link>
      </nav>
      <PlayerButton />
      <Button
        kind="quiet"
        class="language-switch"
        lang={other}
        onClick={() => chooseLanguage(other)}
      >
        {LANGUAGE_NAMES[other]}
      </Button>
    </header>
  );
}
