import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { toastError } from "../../ui/toast";
import { ask, home } from "./home";

export function Block({ handle, name }: { handle: string; name: string }) {
  const isBlocked = home.value?.blocked.some(([blocked]) => blocked === handle);
  const toggle = () =>
    ask(`/blocks/${handle}`, { method: isBlocked ? "DELETE" : "PUT" }).catch(toastError);
  return (
    <Button kind="quiet" size="small" onClick={toggle}>
      {t(isBlocked ? "club-unblock" : "club-block", { name })}
    </Button>
  );
}
