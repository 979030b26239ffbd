import { errorMessage } from "../api/client";
import { t } from "../text/language";
import { Button } from "./Button";
import { Notice } from "./Notice";

/** Says why something could not be loaded or done. `error` is what was thrown, or a sentence. */
export function Failure({ error, retry }: { error: unknown; retry?: () => void }) {
  return (
    <div role="alert">
      <Notice tone="bad">
        <p>{errorMessage(error)}</p>
        {retry && (
          <Button size="small" onClick={retry}>
            {t("try-again")}
          </Button>
        )}
      </Notice>
    </div>
  );
}
