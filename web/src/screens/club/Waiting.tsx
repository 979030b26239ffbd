import "./club.css";

import { Link, useLocation } from "wouter-preact";

import { player } from "../../api/acting";
import { seeking } from "../../shell/site";
import { t } from "../../text/language";
import { useFreshHome } from "./home";

function Bar() {
  useFreshHome();
  const [here] = useLocation();
  if (here === "/club") return null;
  return (
    <Link class="club-bar no-print" href="/club">
      {t("club-bar")}
    </Link>
  );
}

/** On every screen while the player waits: keeps looking, and goes to the game when it starts. */
export default function Waiting() {
  return seeking.value === player.value?.id ? <Bar /> : null;
}
