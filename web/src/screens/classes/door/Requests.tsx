import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import { attending, change, type TeacherProps } from "../room";

/** The phones that ask for a name that another has. After a change of address that is all of them. */
export function Requests({ room: { id }, desk }: TeacherProps) {
  const asked = attending(desk).filter(({ tickets }) => tickets.length > 0);
  const allow = (pupil: string, ticket: number) => change(id, { type: "allow", pupil, ticket });
  const undisputed = asked.filter(({ tickets }) => tickets.length === 1);
  const allowAll = () => undisputed.forEach((pupil) => void allow(pupil.id, pupil.tickets[0] ?? 0));
  return (
    <div class="class-alerts no-print" role="status">
      {asked.length > 0 && (
        <div class="sheet stack">
          <p>{t("class-requests")}</p>
          <ul class="class-list">
            {asked.map((pupil) => (
              <li key={pupil.id}>
                <strong>{pupil.name}</strong>
                <span class="row">
                  {pupil.tickets.map((ticket) => (
                    <Button key={ticket} size="small" onClick={() => allow(pupil.id, ticket)}>
                      {t("class-allow", { ticket: String(ticket) })}
                    </Button>
                  ))}
                  <Button
                    size="small"
                    kind="quiet"
                    onClick={() => change(id, { type: "refuse", pupil: pupil.id })}
                  >
                    {t("class-refuse")}
                  </Button>
                </span>
              </li>
            ))}
          </ul>
          {undisputed.length > 1 && <Button onClick={allowAll}>{t("class-allow-all")}</Button>}
        </div>
      )}
    </div>
  );
}
