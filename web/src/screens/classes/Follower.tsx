import "./classes.css";
import { useEffect, useRef } from "preact/hooks";
import { Link, useLocation } from "wouter-preact";
import { player } from "../../api/acting";
import type { ClassEntry } from "../../api/generated/ClassEntry";
import type { TournamentView } from "../../api/generated/TournamentView";
import { useApi } from "../../api/useApi";
import { useEvery } from "../../api/useEvery";
import { gamePage } from "../../game/paths";
import { navigate } from "../../shell/router";
import { stored } from "../../shell/stored";
import { t } from "../../text/language";
import { Icon } from "../../ui/Icon";
import { classPage, useRoom } from "./room";

const calledTo = stored("class-tournament-game", "");

/** Goes to the pupil's game in each round of a tournament. */
function Competing({ id }: { id: string }) {
  const { data, poll } = useApi<TournamentView>(`/api/tournaments/${id}`);
  useEvery(3_000, () => data?.over || poll());
  const own = data?.players.find((entrant) => entrant.own)?.id;
  const games = data?.rounds.at(-1)?.games ?? [];
  const game = games.find(
    ({ black, white, result }) => result === null && (black === own || white === own),
  )?.game;
  useEffect(() => {
    if (!game || game === calledTo.peek()) return;
    calledTo.value = game;
    navigate(gamePage(game));
  }, [game]);
  return null;
}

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
  if (!room) return null;
  return (
    <>
      {room.tournament !== null && <Competing id={room.tournament} />}
      {here === "/" && (
        <Link class="class-bar no-print" href={classPage(id)}>
          <Icon name="people" /> {t("class-bar", { name: room.name })}
        </Link>
      )}
    </>
  );
}

/** On every screen of a pupil's phone: goes where the teacher calls. */
export default function Follower() {
  const { data } = useApi<ClassEntry[]>(`/api/classes?for=${player.value?.id ?? ""}`);
  const own = data?.find(({ teaches }) => !teaches);
  return own ? <Following key={own.id} id={own.id} /> : null;
}
