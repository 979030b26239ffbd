import { useEffect, useRef, useState } from "preact/hooks";
import type { Loose } from "../../../api/generated/Loose";
import type { PassAdvice } from "../../../api/generated/PassAdvice";
import type { GameProps } from "../../../game/LiveGame";
import { hasLooseEnds } from "./looseEnds";
import { useAnswer } from "./useAnswer";

export interface Passing {
  /** Nothing useful is left to play. */
  due: boolean;
  /** A pass was asked for, and is being checked or held back. */
  asked: boolean;
  /** Why it is held back. */
  looseEnds: Loose | undefined;
  /** Passes, unless that would leave something unfinished. Asked again, it passes anyway. */
  ask: () => void;
  withdraw: () => void;
}

/** Between friends the computer keeps out of it, and Capture Go has no borders to close. */
export function usePassing({ live, game }: GameProps): Passing {
  const advised =
    game.opponent !== "friend" &&
    !game.message &&
    game.capture_goal === null &&
    live.plays(game.turn);
  const [askedAt, setAskedAt] = useState<number>();
  const asked = askedAt === game.version;
  const advice = useAnswer<PassAdvice>(
    { live, game },
    advised && game.moves.length > 0 && "advice",
  );
  const { data, error } = useAnswer<Loose>({ live, game }, asked && "loose-ends");
  /** The position in which a warning was overruled: the second player at one screen saw it too. */
  const overruled = useRef<string>(undefined);
  const looseEnds = hasLooseEnds(data) ? data : undefined;
  const due = advice.data?.time_to_pass ?? false;

  // A pass is the player's right, so a check that fails does not hold it back.
  const clear = asked && (error !== undefined || (data !== undefined && !looseEnds));
  useEffect(() => {
    if (!clear) return;
    setAskedAt(undefined);
    void live.act({ type: "pass" });
  }, [clear, live]);

  const ask = () => {
    const position = game.rows.join();
    if (asked && !looseEnds) return;
    if (looseEnds) overruled.current = position;
    if (advised && !due && overruled.current !== position) setAskedAt(game.version);
    else void live.act({ type: "pass" });
  };
  return { due, asked, looseEnds, ask, withdraw: () => setAskedAt(undefined) };
}
