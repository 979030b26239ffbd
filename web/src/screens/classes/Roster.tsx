import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { RosterLine } from "../../api/generated/RosterLine";
import type { TeacherLink } from "../../api/generated/TeacherLink";
import { Share } from "../../share/Share";
import { navigate } from "../../shell/router";
import { site } from "../../shell/site";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Confirm, Dialog } from "../../ui/Dialog";
import { Field } from "../../ui/Field";
import { Page, Section } from "../../ui/Page";
import { Switch } from "../../ui/Switch";
import { toastError } from "../../ui/toast";
import { NamesField, namesIn } from "./NamesField";
import { change, classPage, classPath, send, type TeacherProps } from "./room";

function NameField({
  label,
  name,
  onName,
}: {
  label: string;
  name: string;
  onName: (name: string) => unknown;
}) {
  return (
    <Field label={label}>
      {(control) => (
        <input
          {...control}
          defaultValue={name}
          maxLength={40}
          onChange={(event) => onName(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

function Deletion({
  name,
  text,
  onConfirm,
}: {
  name: string;
  text: string;
  onConfirm: () => unknown;
}) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button kind="danger" icon="trash" onClick={() => setAsking(true)}>
        {t("class-delete")}
      </Button>
      {asking && (
        <Confirm
          title={t("class-delete-title", { name })}
          action={t("class-delete")}
          onConfirm={onConfirm}
          onClose={() => setAsking(false)}
        >
          <p>{text}</p>
        </Confirm>
      )}
    </>
  );
}

function PupilDialog({ id, line, onClose }: { id: string; line: RosterLine; onClose: () => void }) {
  const pupil = line.id;
  const remove = (tail: string) => send(id, `/pupils/${pupil}${tail}`, { method: "DELETE" });
  return (
    <Dialog title={line.name} onClose={onClose}>
      <div class="stack">
        <NameField
          label={t("class-pupil-name")}
          name={line.name}
          onName={(name) => change(id, { type: "rename_pupil", pupil, name })}
        />
        <Switch
          label={t("class-archived")}
          hint={t("class-archive-pupil-hint")}
          checked={line.archived}
          onChange={(archived) => change(id, { type: "archive_pupil", pupil, archived })}
        />
        <p class="muted small">{t("class-release-hint")}</p>
        <div class="row">
          <Button disabled={!line.joined} onClick={() => remove("/devices")}>
            {t("class-release")}
          </Button>
          <Deletion name={line.name} text={t("class-delete-pupil")} onConfirm={() => remove("")} />
        </div>
      </div>
    </Dialog>
  );
}

function Teachers({ room: { id }, desk }: TeacherProps) {
  const [link, setLink] = useState<TeacherLink>();
  const invite = () =>
    api<TeacherLink>(classPath(id, "/teachers"), { method: "POST" }).then(setLink, toastError);
  return (
    <Section title={t("class-teachers", { count: desk.teachers })}>
      <div class="row">
        <Button icon="plus" onClick={invite}>
          {t("class-add-teacher")}
        </Button>
        {desk.teachers > 1 && (
          <Button onClick={() => change(id, { type: "drop_other_teachers" })}>
            {t("class-drop-teachers")}
          </Button>
        )}
      </div>
      {link && (
        <Dialog title={t("class-add-teacher")} onClose={() => setLink(undefined)}>
          <p>{t("class-add-teacher-hint")}</p>
          <Share label={t("class-link")} path={`${classPage(id)}/teach#${link.secret}`} />
        </Dialog>
      )}
    </Section>
  );
}

function statusOf({ archived, shares, joined }: RosterLine): string {
  if (archived) return "class-archived";
  return shares ? "class-shares" : joined ? "class-joined" : "class-not-joined";
}

export function Roster(props: TeacherProps) {
  const {
    room: { id, name },
    desk,
  } = props;
  const [[names, setNames], [open, setOpen]] = [useState(""), useState<string>()];
  const line = desk.pupils.find((pupil) => pupil.id === open);
  const add = async () =>
    (await change(id, { type: "add_pupils", names: namesIn(names) })) && setNames("");
  const remove = async () =>
    (await send(id, "", { method: "DELETE" })) && navigate("/classes", { replace: true });
  return (
    <Page title={name} narrow>
      <ul class="class-list sheet">
        {desk.pupils.map((pupil) => (
          <li key={pupil.id}>
            <span>
              {pupil.name} <span class="muted small">{t(statusOf(pupil))}</span>
            </span>
            <Button
              kind="quiet"
              icon="edit"
              label={t("class-edit", { name: pupil.name })}
              onClick={() => setOpen(pupil.id)}
            />
          </li>
        ))}
      </ul>
      {line && <PupilDialog id={id} line={line} onClose={() => setOpen(undefined)} />}
      <Section title={t("class-add-pupils")}>
        <NamesField value={names} onChange={setNames} />
        <div class="row">
          <Button kind="primary" disabled={namesIn(names).length === 0} onClick={add}>
            {t("class-add")}
          </Button>
        </div>
      </Section>
      <Teachers {...props} />
      <Section title={t("class-itself")}>
        <NameField
          label={t("class-name")}
          name={name}
          onName={(name) => change(id, { type: "rename", name })}
        />
        {site.value?.shared && (
          <Switch
            label={t("class-in-club")}
            hint={t("class-in-club-hint")}
            checked={desk.in_club}
            onChange={(listed) => change(id, { type: "club", listed })}
          />
        )}
        <Switch
          label={t("class-archived")}
          hint={t("class-archive-hint")}
          checked={desk.archived}
          onChange={(archived) => change(id, { type: "archive", archived })}
        />
        <div class="row">
          <Deletion name={name} text={t("class-delete-class")} onConfirm={remove} />
        </div>
      </Section>
    </Page>
  );
}
