import "./classes.css";
import { useEffect, useRef } from "preact/hooks";
import { Link, useLocation } from "wouter-preact";
import { player } from "../../api/acting";
import type { ClassEntry } from "../../api/generated/ClassEntry";
import { useApi } from "../../api/useApi";
import { gamePage } from "../../game/paths";
import { navigate } from "../../shell/router";
import { t } from "../../text/language";
import { Icon } from "../../ui/Icon";
import { classPage, useRoom } from "./room";

function Following({ id }: { id: string }) {
  const { room } = useRoom(id);
  const [here] = useLocation();
  const answered = useRef<string>(undefined);
  useEffect(() => {
    if (!room) return;
    // A call from before the page was opened may be last week's.
    const isNew = answered.current !== undefined && answered.current !== room.call;
    answered.current = room.call;
    const game = room.game === null ? undefined : gamePage(room.game);
    const target = room.at_board ? classPage(id) : game;
    if (isNew && target !== undefined && target !== here) navigate(target);
  }, [room, id, here]);
  if (!room || here !== "/") return null;
  return (
    <Link class="class-bar no-print" href={classPage(id)}>
      <Icon name="people" /> {t("class-bar", { name: room.name })}
    </Link>
  );
}

/** On every screen of a pupil's phone: goes where the teacher calls. */
export default function Follower() {
  const { data } = useApi<ClassEntry[]>(`/api/classes?for=${player.value?.id ?? ""}`);
  const own = data?.find(({ teaches }) => !teaches);
  return own ? <Following key={own.id} id={own.id} /> : null;
}
