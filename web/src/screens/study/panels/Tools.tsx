/** The options of each tool. */
import type { Pen } from "../../../api/generated/Pen";
import type { Color } from "../../../board/position";
import { StoneIcon } from "../../../board/StoneIcon";
import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { Segmented } from "../../../ui/Segmented";
import { toastError } from "../../../ui/toast";
import type { Game } from "../Game";

const COLORS = ["black", "white"] as const;
const ERASER = "M9 19l-5-5L14 4l6 6-9 9h9M9 9l6 6M9 19h2";
const PENS: Record<Pen, string> = {
  triangle: "M12 4l8 15H4z",
  square: "M5 5h14v14H5z",
  circle: "M4.5 12a7.5 7.5 0 1015 0 7.5 7.5 0 10-15 0",
  cross: "M6 6l12 12M18 6L6 18",
  letter: "M6 19l6-14 6 14M8 14.5h8",
  number: "M8.5 8.5L13 5v14M8.5 19h9",
  eraser: ERASER,
};

interface SetUpProps {
  game: Game;
  /** `null` erases. */
  stone: Color | null;
  onStone: (stone: Color | null) => void;
}

export function PlayTools({ game }: { game: Game }) {
  const { captures, turn, played, ungrounded } = game.shown.view;
  const side = game.kind.side(turn);
  const pass = () => game.edit({ type: "play", at: "pass" }).catch(toastError);
  if (played && ungrounded) {
    return (
      <div>
        <p>{t("dots-grounded", { color: played.color, count: ungrounded.length })}</p>
        <p class="muted small">{t("study-final-score", captures)}</p>
      </div>
    );
  }
  return (
    <div class="study-turn">
      <div>
        <StoneIcon color={side} /> {t("game-to-play", { color: side })}
        <p class="muted small">{t("study-captures", { ...captures, game: game.kind.name })}</p>
      </div>
      {game.kind.hasGroups && (
        <Button size="small" class="no-print" onClick={pass}>
          {t("study-pass")}
        </Button>
      )}
    </div>
  );
}

export function SetUpTools(props: SetUpProps) {
  const stones = COLORS.map((value) => ({
    value,
    label: (
      <>
        <StoneIcon color={props.game.kind.side(value)} /> {t(props.game.kind.side(value))}
      </>
    ),
  }));
  const eraser = (
    <>
      <Icon path={ERASER} /> {t("study-pen-eraser")}
    </>
  );
  return (
    <>
      <Segmented<Color | null>
        label={t("study-brush")}
        hideLabel
        value={props.stone}
        options={[...stones, { value: null, label: eraser }]}
        onChange={props.onStone}
      />
      <Segmented<Color>
        label={t("study-next-player")}
        hideLabel
        value={props.game.shown.view.turn}
        options={COLORS.map((color) => ({
          value: color,
          label: t("game-to-play", { color: props.game.kind.side(color) }),
        }))}
        onChange={(color) => void props.game.edit({ type: "turn", color }).catch(toastError)}
      />
    </>
  );
}

export function MarkTools({ pen, onPen }: { pen: Pen; onPen: (pen: Pen) => void }) {
  const options = (Object.keys(PENS) as Pen[]).map((value) => ({
    value,
    label: (
      <>
        <Icon path={PENS[value]} />
        <span class="visually-hidden">{t(`study-pen-${value}`)}</span>
      </>
    ),
  }));
  return (
    <Segmented label={t("study-pen")} hideLabel value={pen} options={options} onChange={onPen} />
  );
}
