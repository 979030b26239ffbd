import { useRef, useState } from "preact/hooks";
import type { TournamentPlayer } from "../../api/generated/TournamentPlayer";
import { describeRank } from "../../characters/words";
import { Share } from "../../share/Share";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Failure } from "../../ui/Failure";
import { Switch } from "../../ui/Switch";
import { toastError } from "../../ui/toast";
import { AddEntrant, EditEntrant } from "./EntrantDialog";
import type { Desk } from "./Loaded";
import { Table } from "./Table";

function describeAbsence({ withdrawn, absent }: TournamentPlayer): string {
  if (withdrawn) return t("tournaments-withdrawn");
  return absent.length > 0 ? t("tournaments-misses", { rounds: absent.join(", ") }) : "";
}

export function Entrants({ desk }: { desk: Desk }) {
  const { view, page, send } = desk;
  const [open, setOpen] = useState<"add" | "link" | TournamentPlayer>();
  const [error, setError] = useState<unknown>();
  const picker = useRef<HTMLInputElement>(null);
  const close = () => setOpen(undefined);
  const pick = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    setError(undefined);
    if (file)
      void send("POST", "/csv", file)
        .catch(setError)
        .finally(() => (input.value = ""));
  };
  const headings = [t("tournaments-player"), t("tournaments-rank"), t("tournaments-club")];
  return (
    <>
      {view.organiser && (
        <div class="row no-print">
          <Button icon="plus" onClick={() => setOpen("add")}>
            {t("tournaments-add")}
          </Button>
          <Button icon="link" onClick={() => setOpen("link")}>
            {t("tournaments-link")}
          </Button>
          <Button icon="upload" onClick={() => picker.current?.click()}>
            {t("tournaments-csv")}
          </Button>
          <input type="file" hidden ref={picker} onChange={(event) => pick(event.currentTarget)} />
        </div>
      )}
      {error !== undefined && <Failure error={error} />}
      {view.players.length === 0 ? (
        <p class="muted">{t(view.organiser ? "tournaments-how-to-add" : "tournaments-nobody")}</p>
      ) : (
        <Table label={t("tournaments-tab-players")} headings={headings}>
          {view.players.map((player) => (
            <tr key={player.id} data-own={player.own}>
              <th scope="row">
                {view.organiser ? (
                  <button type="button" class="tournaments-edit" onClick={() => setOpen(player)}>
                    {player.name}
                  </button>
                ) : (
                  player.name
                )}{" "}
                <small>{describeAbsence(player)}</small>
              </th>
              <td>{describeRank(player.rank)}</td>
              <td class="tournaments-text">{player.club}</td>
            </tr>
          ))}
        </Table>
      )}
      {open === "add" && <AddEntrant desk={desk} onClose={close} />}
      {typeof open === "object" && <EditEntrant desk={desk} player={open} onClose={close} />}
      {open === "link" && view.organiser && (
        <Dialog title={t("tournaments-link")} onClose={close}>
          <Switch
            label={t("tournaments-entries-open")}
            checked={view.entries_open}
            onChange={(entries_open) => send("PATCH", "", { entries_open }).catch(toastError)}
          />
          <Share
            label={t("tournaments-link-label")}
            path={`${page}/enter#${view.organiser.entry_code}`}
          />
        </Dialog>
      )}
    </>
  );
}
