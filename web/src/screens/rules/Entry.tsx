import "./rules.css";
import { Link } from "wouter-preact";
import type { LessonStep } from "../../api/generated/LessonStep";
import { Diagram } from "../../board/Diagram";
import type { Mark, Scene } from "../../board/overlays";
import { colorAt, stonesOf } from "../../board/position";
import { t } from "../../text/language";
import { numbers, triangles } from "../../tutor/scene";
import { Icon } from "../../ui/Icon";
import { lessonPage } from "../../tutor/paths";

const cross = (at: string): Mark => ({ at, shape: "cross" });

function before({ start, action, labels, marked, liberties, count }: LessonStep): Scene {
  const { position } = start;
  const breathing = liberties && colorAt(position, liberties);
  return {
    position,
    lastMove: start.last,
    marks: [
      ...labels,
      ...triangles(marked, position, position),
      ...(action.type === "try" ? action.points.map(cross) : []),
    ],
    liberties: position.groups.flatMap((group) =>
      group.color === breathing ? group.liberties : [],
    ),
    territory: count ? { ...count.territory, neutral: count.neutral } : undefined,
  };
}

/** The position, and the one after the step's moves. Moves with no label are only numbered. */
function scenes(step: LessonStep): Scene[] {
  const end = step.shown.at(-1);
  if (!end) return [before(step)];
  const { position, last: lastMove } = end;
  if (step.labels.length === 0) return [{ position, marks: numbers(step.shown) }];
  const kos = position.illegal.filter(({ code }) => code === "ko");
  return [before(step), { position, lastMove, marks: kos.map(({ at }) => cross(at)) }];
}

function describe({ position }: Scene): string {
  const list = (color: string) =>
    stonesOf(position)
      .flatMap((stone) => (stone.color === color ? [stone.at] : []))
      .join(", ") || t("reference-no-stones");
  return t("reference-picture", { black: list("black"), white: list("white") });
}

/** A rule or a term, with its picture. */
export function Entry({ step }: { step: LessonStep }) {
  return (
    <section class="sheet reference-entry" id={step.id}>
      <div class="reference-figure">
        {scenes(step).map((scene, i) => [
          i > 0 && <Icon key="arrow" name="down" />,
          <Diagram key={i} {...scene} label={describe(scene)} />,
        ])}
      </div>
      <div class="reference-words">
        <h2>{step.title}</h2>
        <p>{step.text}</p>
        {step.also && <p class="muted small">{t("reference-also", { names: step.also })}</p>}
        {step.lesson && (
          <Link class="small no-print" href={lessonPage(step.lesson)}>
            {t("reference-try")}
            <span class="visually-hidden">: {step.title}</span>
          </Link>
        )}
      </div>
    </section>
  );
}
