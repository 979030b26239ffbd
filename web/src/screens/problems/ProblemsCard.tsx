import type { ProblemThemes } from "../../api/generated/ProblemThemes";
import { useApi } from "../../api/useApi";
import { Diagram } from "../../board/Diagram";
import { fromRows } from "../../board/position";
import { t } from "../../text/language";
import { Card } from "../../ui/Card";

const PICTURE = fromRows([". . . . .", ". . . . .", "X X X X X", "O O O O X", ". . . O X"]);

export default function ProblemsCard() {
  const due = useApi<ProblemThemes>("/api/problems?brief=true").data?.due;
  const picture = <Diagram position={PICTURE} marks={[{ at: "B1", text: "?" }]} />;
  return (
    <Card href="/problems" title={t("problems-title")} picture={picture}>
      {due ? t("problems-due", { count: due }) : t("problems-card")}
    </Card>
  );
}
