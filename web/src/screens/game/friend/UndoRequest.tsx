import type { GameProps } from "../../../game/LiveGame";
import { t } from "../../../text/language";
import { Request } from "./Request";

export function UndoRequest({ live, game: { undo_request: asker } }: GameProps) {
  if (!asker || !live.own) return null;
  return asker === live.own ? (
    <Request live={live} text={t("friend-undo-asked")} />
  ) : (
    <Request live={live} text={t("friend-undo-request")} agree="undo" />
  );
}
