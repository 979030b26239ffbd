import type { ChoiceProps } from "./choices";
import { ClockFields } from "./ClockFields";
import { KomiField } from "./KomiField";
import { More } from "./More";

/** What a game of Go has to agree on, besides its players and its board. */
export function GoFields({ usualKomi, ...props }: ChoiceProps & { usualKomi: number | undefined }) {
  const { capture, opponent } = props.choices;
  return (
    <>
      {capture === 0 && <KomiField {...props} usual={usualKomi} />}
      {opponent === "friend" && <ClockFields {...props} />}
      <More {...props} />
    </>
  );
}
