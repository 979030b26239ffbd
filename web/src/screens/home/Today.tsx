import "./today.css";
import type { ComponentChildren } from "preact";
import { Link } from "wouter-preact";
import { player } from "../../api/acting";
import type { Today as Plan } from "../../api/generated/Today";
import { Face } from "../../characters/Face";
import { Speech } from "../../characters/Speech";
import { describeFitting, describeRange, fittingPage } from "../../characters/words";
import { Slot } from "../../shell/Slot";
import { language, t } from "../../text/language";
import { lessonPage } from "../../tutor/paths";
import { Icon } from "../../ui/Icon";

interface Task {
  href: string;
  title: string;
  detail: string;
  picture: ComponentChildren;
  done: boolean;
}

/** Somebody who does not know the rules yet is given only the lesson, and what they have missed. */
function tasksOf({ lesson, game, due, problems_left, lesson_done, game_done }: Plan): Task[] {
  const problems = (game !== null || due > 0) && {
    href: "/problems/next",
    title: t("problems-title"),
    detail:
      due > 0 ? t("problems-due", { count: due }) : t("today-problems", { count: problems_left }),
    picture: <Icon name="hint" />,
    done: problems_left === 0,
  };
  const reading = lesson && {
    href: lessonPage(lesson.lesson, lesson.step),
    title: t("learn-continue", { title: lesson.title }),
    detail: t("today-lesson"),
    picture: <Icon name="book" />,
    done: lesson_done && game !== null,
  };
  const playing = game && {
    href: fittingPage(game),
    title: t("today-game"),
    detail: describeFitting(game),
    picture: <Face character={game.character} />,
    done: game_done,
  };
  const order = due > 0 ? [problems, reading, playing] : [reading, problems, playing];
  return order.filter((task) => task !== null && task !== false);
}

function Week({ week, days }: Pick<Plan, "week" | "days">) {
  const name = (ago: number) =>
    new Date(Date.now() - ago * 86_400_000).toLocaleString(language.value, { weekday: "short" });
  return (
    <div class="today-week">
      <ol aria-hidden="true">
        {week.map((practised, i) => (
          <li key={i} data-done={practised}>
            {name(week.length - 1 - i)}
          </li>
        ))}
      </ol>
      {days > 0 && <p class="muted small">{t("today-days", { count: days })}</p>}
    </div>
  );
}

/** A returning player's first screen. */
export default function Today({ plan }: { plan: Plan }) {
  const tasks = tasksOf(plan);
  const next = tasks.find(({ done }) => !done);
  const name = player.value?.name ?? "";
  return (
    <div class="today">
      <div class="stack">
        <div class="page-head">
          <h1>{t("home-nav")}</h1>
          {plan.rank && (
            <Link class="button" data-size="small" href="/rank">
              {t("today-rank", { range: describeRange(plan.rank) })}
            </Link>
          )}
        </div>
        <Speech>
          {name && `${t("today-hello", { name })} `}
          {t(next ? "today-begin" : "today-all-done")}
        </Speech>
      </div>
      <ol class="today-tasks">
        {tasks.map((task) => (
          <li key={task.title}>
            <Link class="card" href={task.href} data-next={task === next}>
              {task.picture}
              <div class="card-text">
                <strong>{task.title}</strong>
                <div class="small">{task.done ? t("today-done") : task.detail}</div>
              </div>
              <Icon name={task.done ? "check" : "forward"} />
            </Link>
          </li>
        ))}
        <Slot name="today-task" props={{}} />
      </ol>
      <Week week={plan.week} days={plan.days} />
    </div>
  );
}
