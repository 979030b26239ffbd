import { t } from "../../text/language";
import { Button } from "../../ui/Button";

export default function StudyLink({ gameId }: { gameId: string }) {
  return (
    <Button kind="quiet" size="small" icon="book" href={`/study/game/${gameId}`}>
      {t("study-link")}
    </Button>
  );
}
