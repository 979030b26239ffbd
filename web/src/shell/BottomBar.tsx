import { Link, useLocation } from "wouter-preact";
import { t } from "../text/language";
import { Icon } from "../ui/Icon";
import { isWithin, menu } from "./screens";

/** The main sections, under a phone's thumb. A screen with a board needs the room, and hides it. */
export function BottomBar() {
  const [here] = useLocation();
  const sections = menu.value.flatMap(({ icon, ...entry }) => (icon ? [{ icon, ...entry }] : []));
  if (sections.length === 0) return null;
  const home = { path: "/", icon: "sun" as const, label: () => t("home-nav") };
  return (
    <nav class="bottom-bar no-print" aria-label={t("sections")}>
      {[home, ...sections].map(({ path, icon, label }) => (
        <Link key={path} href={path} aria-current={isWithin(here, path) ? "page" : undefined}>
          <Icon name={icon} />
          {label()}
        </Link>
      ))}
    </nav>
  );
}
