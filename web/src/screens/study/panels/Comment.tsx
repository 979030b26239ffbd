import { errorMessage } from "../../../api/client";
import { t } from "../../../text/language";
import { Failure } from "../../../ui/Failure";
import type { Game } from "../Game";

export function Comment({ game }: { game: Game }) {
  const { shown: node, comments } = game;
  const failure = comments.failure.value;
  return (
    <>
      {node.view.name && <strong>{node.view.name}</strong>}
      <textarea
        class="study-comment"
        aria-label={t("study-comment")}
        placeholder={t("study-comment")}
        value={comments.textOf(node)}
        onInput={(event) => comments.type(node, event.currentTarget.value)}
        onBlur={() => comments.sendSoon(0)}
      />
      {failure !== undefined && (
        <Failure
          error={`${t("study-comment-unsent")} ${errorMessage(failure)}`}
          retry={() => comments.sendSoon(0)}
        />
      )}
    </>
  );
}
