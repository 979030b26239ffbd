import "./friend.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../../../api/generated/Game";
import type { Phrase } from "../../../api/generated/Phrase";
import type { Color } from "../../../board/position";
import type { LiveGame } from "../../../game/LiveGame";
import { t } from "../../../text/language";
import { announce } from "../../../ui/announce";
import { Button } from "../../../ui/Button";

const PHRASES: Phrase[] = [
  "hello",
  "good_luck",
  "nice_move",
  "oops",
  "one_moment",
  "good_game",
  "thanks",
];
const SHOWN_MS = 6000;

const wordsOf = (phrase: Phrase) => t(`friend-phrase-${phrase.replaceAll("_", "-")}`);

export function Phrases({ live }: { live: LiveGame }) {
  const say = (phrase: Phrase) => {
    // On a phone the bubble is above the board, out of sight from here.
    scrollTo(0, 0);
    return live.act({ type: "say", phrase });
  };
  return (
    <details class="game-fold">
      <summary>{t("friend-say")}</summary>
      <div class="row">
        {PHRASES.map((phrase) => (
          <Button key={phrase} size="small" onClick={() => say(phrase)}>
            {wordsOf(phrase)}
          </Button>
        ))}
      </div>
    </details>
  );
}

/** A bubble with what a player has just said. What was said before the page opened stays unsaid. */
export function Speech({
  game: { said },
  color,
  name,
}: {
  game: Game;
  color: Color;
  name: string;
}) {
  const heard = useRef(said?.version);
  const [bubble, setBubble] = useState<{ phrase: Phrase }>();
  useEffect(() => {
    if (said?.by !== color || said.version === heard.current) return;
    heard.current = said.version;
    setBubble({ phrase: said.phrase });
    announce(`${name}: ${wordsOf(said.phrase)}`);
  }, [said, color, name]);
  useEffect(() => {
    const timer = setTimeout(() => setBubble(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [bubble]);
  return bubble ? <p class="friend-bubble">{wordsOf(bubble.phrase)}</p> : null;
}
