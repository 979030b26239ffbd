import "./players.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { LearnerList } from "../../api/generated/LearnerList";
import { useApi } from "../../api/useApi";
import { playerFile, useDropAndPaste } from "../../records/opening";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Failure } from "../../ui/Failure";
import { Page } from "../../ui/Page";
import { toast } from "../../ui/toast";
import { NameDialog } from "./NameDialog";
import { PlayerCard } from "./PlayerCard";
import { add, importFile, nameOf, PLAYERS } from "./requests";

function setPicked(file: File | undefined): void {
  playerFile.value = file;
}

export default function Players() {
  const { data, error, reload } = useApi<LearnerList>(PLAYERS);
  const [adding, setAdding] = useState(false);
  const picked = playerFile.value;
  const [refusal, setRefusal] = useState<unknown>();
  const picker = useRef<HTMLInputElement>(null);
  const players = data?.learners;
  useDropAndPaste(setRefusal);
  useEffect(() => () => setPicked(undefined), []);

  const read = (file: File, into: string) => {
    setPicked(undefined);
    importFile(file, into).then(() => toast(t("players-imported")), setRefusal);
  };
  const pick = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    input.value = "";
    setRefusal(undefined);
    if (file && players?.length === 0) read(file, "new");
    else setPicked(file);
  };

  return (
    <Page title={t("players-title")} lead={t("players-lead")} narrow>
      {error !== undefined && <Failure error={error} retry={reload} />}
      {players?.length === 0 ? (
        <p>{t("players-none")}</p>
      ) : (
        <ul class="stack players-list">
          {players?.map((each) => (
            <PlayerCard key={each.id} shown={each} />
          ))}
        </ul>
      )}
      {refusal !== undefined && <Failure error={refusal} />}
      <div class="row">
        <Button kind="primary" href="/learn">
          {t("learn-back")}
        </Button>
        <Button icon="plus" onClick={() => setAdding(true)}>
          {t("players-add")}
        </Button>
        <Button icon="upload" onClick={() => picker.current?.click()}>
          {t("players-import")}
        </Button>
        <input type="file" hidden ref={picker} onChange={(event) => pick(event.currentTarget)} />
      </div>
      {adding && (
        <NameDialog title={t("players-add")} onSave={add} onClose={() => setAdding(false)} />
      )}
      {picked && (
        <Dialog title={t("players-whose-file")} onClose={() => setPicked(undefined)}>
          <p class="players-file">
            {picked.name
              ? t("players-whose-file-text", { file: picked.name })
              : t("players-whose-text")}
          </p>
          <div class="players-choices">
            <Button icon="plus" onClick={() => read(picked, "new")}>
              {t("players-into-new")}
            </Button>
            {players?.map((each) => (
              <Button key={each.id} icon="person" onClick={() => read(picked, each.id)}>
                {nameOf(each)}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </Page>
  );
}
