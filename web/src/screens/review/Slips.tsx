import type { Review } from "../../api/generated/Review";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";

const PHASES = ["opening", "middle", "endgame"] as const;
const SIZES = ["large", "medium", "small"] as const;

/** Every mistake, by the phase of the game and by size. Each leads to its move. */
export function Slips({
  review,
  onChoose,
}: {
  review: Review;
  onChoose: (number: number) => void;
}) {
  const slips = review.findings?.slips ?? [];
  if (slips.length === 0) return null;
  const cell = (phase: string, size: string) =>
    slips
      .filter((slip) => slip.phase === phase && slip.size === size)
      .map(({ number }) => (
        <Button key={number} size="small" onClick={() => onChoose(number)}>
          {number}
        </Button>
      ));
  return (
    <details>
      <summary>{t("review-slips", { count: slips.length })}</summary>
      <table class="review-slips small">
        <thead>
          <tr>
            <th scope="col">{t("review-lost")}</th>
            {SIZES.map((size) => (
              <th key={size} scope="col">
                {t("review-size", { size })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {PHASES.map((phase) => (
            <tr key={phase}>
              <th scope="row">{t("review-phase", { phase })}</th>
              {SIZES.map((size) => (
                <td key={size}>{cell(phase, size)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
