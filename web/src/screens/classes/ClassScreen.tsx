import "./classes.css";
import { Link } from "wouter-preact";
import type { ClassRoom } from "../../api/generated/ClassRoom";
import { Speech } from "../../characters/Speech";
import { gamePage } from "../../game/paths";
import type { RouteProps } from "../../shell/screen";
import { inClass } from "../../shell/site";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Failure } from "../../ui/Failure";
import { Loading } from "../../ui/Loading";
import { Notice } from "../../ui/Notice";
import { Page } from "../../ui/Page";
import { PupilBoard } from "./board/PupilBoard";
import { TeacherBoard } from "./board/TeacherBoard";
import { Door } from "./door/Door";
import { Requests } from "./door/Requests";
import { Homework } from "./homework/Homework";
import { TaskCards } from "./homework/TaskCards";
import { Progress } from "./Progress";
import { classPage, type TeacherProps, useRoom } from "./room";
import { Roster } from "./Roster";
import { Rounds } from "./rounds/Rounds";

const TABS = {
  door: Door,
  board: TeacherBoard,
  games: Rounds,
  homework: Homework,
  progress: Progress,
  pupils: Roster,
};

function Teaching({ tab, ...props }: TeacherProps & { tab: string | null }) {
  const [current, Tab] = Object.entries(TABS).find(([name]) => name === tab) ?? ["door", Door];
  return (
    <div class="class-teaching">
      <nav class="class-tabs no-print" aria-label={props.room.name}>
        {Object.keys(TABS).map((name) => (
          <Link
            key={name}
            href={`${classPage(props.room.id)}?tab=${name}`}
            aria-current={name === current ? "page" : undefined}
          >
            {t(`class-tab-${name}`)}
          </Link>
        ))}
      </nav>
      <Requests {...props} />
      <Tab {...props} />
    </div>
  );
}

function Attending({ room }: { room: ClassRoom }) {
  inClass.value = true;
  const onward = (
    <>
      {room.game !== null && (
        <Button kind={room.at_board ? "plain" : "primary"} href={gamePage(room.game)}>
          {t("class-your-game")}
        </Button>
      )}
      {room.tournament !== null && (
        <Button href={`/tournaments/${room.tournament}`}>{t("class-open-tournament")}</Button>
      )}
      <TaskCards room={room} />
    </>
  );
  if (room.stage)
    return (
      <PupilBoard room={room} stage={room.stage}>
        {onward}
      </PupilBoard>
    );
  return (
    <Page title={room.name} narrow>
      <Speech>{t("class-waiting")}</Speech>
      {onward}
      <Button href="/learn">{t("class-learn-meanwhile")}</Button>
    </Page>
  );
}

export default function ClassScreen({ params: { id = "" }, query }: RouteProps) {
  const { room, refusal, lost } = useRoom(id);
  if (refusal !== undefined) {
    return (
      <Page title={t("classes-nav")} narrow>
        <Failure error={refusal} />
        <Button kind="primary" href="/enter">
          {t("class-have-code")}
        </Button>
      </Page>
    );
  }
  return (
    <>
      <div role="status" class="class-alerts">
        {lost && <Notice tone="bad">{t("class-reconnecting")}</Notice>}
      </div>
      {!room ? (
        <Loading />
      ) : room.desk ? (
        <Teaching room={room} desk={room.desk} tab={query.get("tab")} />
      ) : (
        <Attending room={room} />
      )}
    </>
  );
}
