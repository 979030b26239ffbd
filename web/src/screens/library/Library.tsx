import "./library.css";
import { useRef, useState } from "preact/hooks";
import { openChosen, useDropAndPaste } from "../../records/opening";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { Failure } from "../../ui/Failure";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { NewBoardDialog, PasteDialog } from "./dialogs";
import { Drafts } from "./Drafts";
import { SavedRecords } from "./SavedRecords";

export default function Library() {
  const chooser = useRef<HTMLInputElement>(null);
  const [error, setError] = useState<unknown>();
  const [dialog, setDialog] = useState<"paste" | "new">();
  const held = useDropAndPaste(setError);
  const close = () => setDialog(undefined);

  const open = async (input: HTMLInputElement) => {
    await openChosen(input.files).catch(setError);
    // Or choosing the same file again, once it is mended, would do nothing.
    input.value = "";
  };

  return (
    <Page title={t("library-title")} lead={t("library-lead")}>
      <div class="drop-zone" data-held={held}>
        <div class="row">
          <Button kind="primary" icon="upload" onClick={() => chooser.current?.click()}>
            {t("library-open")}
          </Button>
          <Button icon="copy" onClick={() => setDialog("paste")}>
            {t("library-paste")}
          </Button>
          <Button icon="plus" onClick={() => setDialog("new")}>
            {t("library-new")}
          </Button>
          <Button kind="quiet" href="/games">
            {t("library-played")}
          </Button>
        </div>
        <p class="muted small">{t("library-drop")}</p>
        <input
          ref={chooser}
          type="file"
          multiple
          hidden
          onChange={(event) => void open(event.currentTarget)}
        />
      </div>
      {error !== undefined && <Failure error={error} />}
      <div class="cards">
        <Card href="/library/explorer" title={t("explorer-title")} picture={<Icon name="eye" />}>
          {t("explorer-card")}
        </Card>
        <Card href="/library/add" title={t("many-title")} picture={<Icon name="download" />}>
          {t("many-card")}
        </Card>
        <Card href="/library/games" title={t("many-games")} picture={<Icon name="book" />}>
          {t("many-games-card")}
        </Card>
      </div>
      <Drafts />
      <SavedRecords />
      {dialog === "paste" && <PasteDialog onClose={close} />}
      {dialog === "new" && <NewBoardDialog onClose={close} />}
    </Page>
  );
}
