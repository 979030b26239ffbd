import "./review.css";
import type { Habits } from "../../api/generated/Habits";
import { useApi } from "../../api/useApi";
import { site } from "../../shell/site";
import { t } from "../../text/language";
import { Card } from "../../ui/Card";

/** Names the commonest mistake of the reviewed games, and leads to its lesson. */
export default function HabitCard() {
  const habit = useApi<Habits>(site.value?.guest ? null : "/api/habits").data?.commonest;
  if (!habit) return null;
  const { counts, lesson, title, trend } = habit;
  const [most, width] = [Math.max(...counts), 48 / Math.max(counts.length, 4)];
  const bars = counts.map(
    (count, game) => `M${(game + 0.5) * width} 44v${-1 - (38 * count) / most}`,
  );
  const picture = (
    <svg class="review-habit" viewBox="0 0 48 48">
      <path d={bars.join("")} stroke-width={width * 0.7} />
    </svg>
  );
  return (
    <li>
      <Card href={`/learn/${lesson ?? ""}`} title={t("review-habit")} picture={picture}>
        <p>{title}</p>
        <p>{t("review-trend", { trend })}</p>
      </Card>
    </li>
  );
}
