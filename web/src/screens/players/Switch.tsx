import "./players.css";
import { useState } from "preact/hooks";
import { player } from "../../api/acting";
import type { LearnerList } from "../../api/generated/LearnerList";
import { useApi } from "../../api/useApi";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Failure } from "../../ui/Failure";
import { Loading } from "../../ui/Loading";
import { NameDialog } from "./NameDialog";
import { add, choose, nameOf, PLAYERS, rename } from "./requests";

/** The quick way to say who is playing. */
export default function Switch({ onClose }: { onClose: () => void }) {
  const { data, error, reload } = useApi<LearnerList>(PLAYERS);
  const [typing, setTyping] = useState<"own" | "new">();
  const [refusal, setRefusal] = useState<unknown>();
  const me = player.value;
  if (typing === "new")
    return <NameDialog title={t("players-add")} onSave={add} onClose={onClose} />;
  if (typing === "own" && me) {
    const save = (name: string) => rename(me, name);
    return <NameDialog title={t("players-name-me")} onSave={save} onClose={onClose} />;
  }
  // One player with no name is nobody to choose from.
  const listed = data?.learners.filter(
    ({ id, name }, _, all) => name || all.length > 1 || id !== me?.id,
  );
  return (
    <Dialog title={t("player-who")} onClose={onClose}>
      {!data && (error ? <Failure error={error} retry={reload} /> : <Loading />)}
      {listed?.length === 0 && <p class="muted">{t("players-lead")}</p>}
      <div class="players-choices">
        {listed?.map((each) => (
          <Button
            key={each.id}
            icon={each.id === me?.id ? "check" : "person"}
            aria-pressed={each.id === me?.id}
            onClick={() => choose(each).then(onClose, setRefusal)}
          >
            {nameOf(each)}
          </Button>
        ))}
        {me?.name === "" && (
          <Button kind="primary" icon="edit" onClick={() => setTyping("own")}>
            {t("players-name-me")}
          </Button>
        )}
        <Button kind="quiet" icon="plus" onClick={() => setTyping("new")}>
          {t("players-add")}
        </Button>
        <Button kind="quiet" icon="people" href="/learners" onClick={onClose}>
          {t("players-open")}
        </Button>
      </div>
      {refusal !== undefined && <Failure error={refusal} />}
    </Dialog>
  );
}
