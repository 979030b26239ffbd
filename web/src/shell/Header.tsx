import { useEffect, useState } from "preact/hooks";
import { Link, useLocation } from "wouter-preact";
import { chooseLanguage, language, LANGUAGE_NAMES, t } from "../text/language";
import { Button } from "../ui/Button";
import { Logo } from "../ui/Logo";
import { PlayerButton } from "./PlayerButton";
import { isWithin, menu } from "./screens";

/** Entries up to this order are a player's everyday ones. The rest are found by opening the menu. */
const MAIN = 40;

export function Header({ onSkip }: { onSkip: () => void }) {
  const [here] = useLocation();
  const [open, setOpen] = useState(false);
  useEffect(() => setOpen(false), [here]);
  const current = (path: string) => (isWithin(here, path) ? "page" : undefined);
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
      <nav class="header-links" aria-label={t("menu-main")}>
        {menu.value
          .filter(({ order }) => order <= MAIN)
          .map(({ path, label }) => (
            <Link key={path} href={path} aria-current={current(path)}>
              {label()}
            </Link>
          ))}
      </nav>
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
        {menu.value.map(({ path, label, order }) => (
          <Link key={path} href={path} data-main={order <= MAIN} aria-current={current(path)}>
            {label()}
          </Link>
        ))}
        <Link href="/settings" aria-current={current("/settings")}>
          {t("settings-title")}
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
