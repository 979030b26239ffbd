import "./club.css";

import { Link } from "wouter-preact";

import type { ClubGame } from "../../api/generated/ClubGame";
import { hasServer } from "../../api/host";
import { navigate } from "../../shell/router";
import type { RouteProps } from "../../shell/screen";
import { site } from "../../shell/site";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { Failure } from "../../ui/Failure";
import { Icon } from "../../ui/Icon";
import { Loading } from "../../ui/Loading";
import { Notice } from "../../ui/Notice";
import { Page, Section } from "../../ui/Page";
import { Segmented } from "../../ui/Segmented";
import { GameLine } from "./GameLine";
import { home, useFreshHome } from "./home";
import { Lobby } from "./Lobby";
import { Members } from "./Members";
import { Paged } from "./Paged";
import { Profile } from "./Profile";
import { describeMember, memberPage } from "./words";

const TABS = ["play", "watch", "table"] as const;

function Tournaments() {
  return (
    <Card href="/tournaments" title={t("tournaments-title")} picture={<Icon name="flag" />}>
      {t("tournaments-lead")}
    </Card>
  );
}

function Play() {
  if (!home.value) return <Loading />;
  if (home.value.member?.banned) return <Notice>{t("club-you-are-banned")}</Notice>;
  if (home.value.member) return <Lobby home={home.value} />;
  return (
    <Section title={t("club-join-title")}>
      <p>{t("club-join-text")}</p>
      <Profile home={home.value} />
    </Section>
  );
}

function Shared({ tab }: { tab: (typeof TABS)[number] }) {
  const error = useFreshHome();
  const member = home.value?.member;
  const own = member && (
    <Button icon="person" href={memberPage(member.handle)}>
      {describeMember(member)}
    </Button>
  );
  return (
    <Page title={t("club-nav")} actions={own} narrow>
      <Segmented
        label={t("club-nav")}
        hideLabel
        value={tab}
        options={TABS.map((value) => ({ value, label: t(`club-tab-${value}`) }))}
        onChange={(name) => navigate(`/club?tab=${name}`, { replace: true })}
      />
      {error !== undefined && <Failure error={error} />}
      {tab === "play" && <Play />}
      {tab === "watch" && (
        <div class="sheet stack">
          <Paged<ClubGame> list="games?" empty={t("club-watch-none")}>
            {(game) => <GameLine key={game.id} game={game} />}
          </Paged>
        </div>
      )}
      {tab === "table" && (
        <Members link={({ handle, name }) => <Link href={memberPage(handle)}>{name}</Link>} />
      )}
      <Tournaments />
    </Page>
  );
}

export default function Club({ query }: RouteProps) {
  if (hasServer && site.value?.shared !== false)
    return <Shared tab={TABS.find((tab) => tab === query.get("tab")) ?? "play"} />;
  return (
    <Page title={t("club-nav")} lead={t("club-needs-server")} narrow>
      {hasServer && <Tournaments />}
    </Page>
  );
}
