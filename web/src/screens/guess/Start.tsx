import { here, navigate } from "../../shell/router";
import type { SlotProps } from "../../shell/screen";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { toastError } from "../../ui/toast";
import { round } from "./round";

export default function Start({ record }: SlotProps["study-action"]) {
  const start = async () => {
    const [sgf, { pathname, search }] = [await (await record()).text(), here()];
    if (round.peek()?.sgf !== sgf)
      round.value = { sgf, from: pathname + search, after: 0, scores: [] };
    navigate("/guess");
  };
  return (
    <Button size="small" icon="stones" onClick={() => start().catch(toastError)}>
      {t("guess-title")}
    </Button>
  );
}
