import { t } from "../../../text/language";
import type { Game } from "../record/Game";
import { escape, textOf, withValues } from "../record/node";

export function Comment({ game }: { game: Game }) {
  const node = game.shown;
  const name = textOf(node, "N").trim();
  const write = (text: string) => {
    const properties = withValues(node.properties, { C: text === "" ? [] : [escape(text)] });
    game.edit([[node, { properties }]], node, "comment");
  };
  return (
    <>
      {name && <strong>{name}</strong>}
      <textarea
        class="study-comment"
        aria-label={t("study-comment")}
        placeholder={t("study-comment")}
        value={textOf(node, "C")}
        onInput={(event) => write(event.currentTarget.value)}
      />
    </>
  );
}
